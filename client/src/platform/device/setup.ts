import * as v from "valibot";
import { PRESETS, type Rules, type SettingsPatch } from "../../protocol";
import { LEVEL_ORDER } from "../../types";
import { between, PresetName, SomeRules } from "./rulesShape";
import { stored } from "./stored";

export const MOST_OPPONENTS = 11;
const USUAL_TARGET = 100;

// What was stored before an option existed was played as Classic has it.
const WholeRules = v.pipe(
  SomeRules,
  v.transform((known): Rules => ({ ...PRESETS.classic, ...known })),
);

const Setup = v.object({
  mode: v.fallback(v.picklist(["round", "match", "daily"]), "round"),
  level: v.fallback(v.picklist(LEVEL_ORDER), "normal"),
  opponents: v.fallback(between(1, MOST_OPPONENTS), 3),
  preset: v.fallback(PresetName, "classic"),
  rules: v.fallback(WholeRules, PRESETS.classic),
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

/** The rules as they are dealt. The stored target is kept for the next match, even if none is on. */
export const dealtRules = ({ mode, rules }: Setup): Rules => ({
  ...rules,
  target: mode === "match" && !rules.countdown ? (rules.target ?? USUAL_TARGET) : null,
});

export function roomSettings(chosen: Setup): SettingsPatch {
  const { mode, level, opponents, preset, botDelayMs } = chosen;
  if (mode === "daily") return { daily: "today", bot_delay_ms: botDelayMs };
  return {
    preset,
    rules: dealtRules(chosen),
    seats: opponents + 1,
    bots: level,
    bot_delay_ms: botDelayMs,
    private: true,
  };
}
