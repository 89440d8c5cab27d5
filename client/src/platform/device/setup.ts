import * as v from "valibot";
import { PRESETS, type SettingsPatch } from "../../protocol";
import { LEVEL_ORDER } from "../../types";
import { stored } from "./stored";

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const Rules = v.object({
  hand_size: v.nullable(between(3, 8)),
  draw_limit: v.nullable(between(1, 10)),
  voluntary_draw: v.boolean(),
  keep_drawn: v.boolean(),
  auto_pass: v.boolean(),
  reshuffle: v.boolean(),
  starter_eight: v.picklist(["bottom", "shuffle"]),
  blocked: v.picklist(["nobody", "lowest_points", "fewest_cards"]),
  lead: v.picklist(["first_seat", "rotate"]),
  target: v.nullable(v.union([between(10, 1000), v.literal("by_seats")])),
  action_cards: v.boolean(),
  stack_twos: v.boolean(),
  skip_rank: v.nullable(v.picklist(["J", "Q"])),
  multi_play: v.boolean(),
  no_eight_finish: v.boolean(),
  last_card_call: v.boolean(),
});

const Setup = v.object({
  mode: v.fallback(v.picklist(["round", "match", "daily"]), "round"),
  level: v.fallback(v.picklist(LEVEL_ORDER), "normal"),
  opponents: v.fallback(between(1, 7), 3),
  preset: v.fallback(v.picklist(["classic", "free_draw", "basic", "one_draw"]), "classic"),
  rules: v.fallback(Rules, PRESETS.classic),
  botDelayMs: v.fallback(between(0, 3000), 800),
});
export type Setup = v.InferOutput<typeof Setup>;

/** The game that "Play the computer" deals. */
export const setup = stored("setup", Setup, v.parse(Setup, {}));

/** Whether the setup has changed since it was last dealt. */
export const setupChanged = stored("setup-changed", v.boolean(), false);

export function changeSetup(change: Partial<Setup>): void {
  setupChanged.value = true;
  setup.value = { ...setup.value, ...change };
}

/** A preset that is a single round has no target of its own. */
export const matchTarget = ({ rules }: Setup) => rules.target ?? 100;

export function roomSettings(chosen: Setup): SettingsPatch {
  const { mode, level, opponents, preset, rules, botDelayMs } = chosen;
  if (mode === "daily") return { daily: "today", bot_delay_ms: botDelayMs };
  return {
    preset,
    rules: { ...rules, target: mode === "match" ? matchTarget(chosen) : null },
    seats: opponents + 1,
    bots: level,
    bot_delay_ms: botDelayMs,
    private: true,
  };
}
