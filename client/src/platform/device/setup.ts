import * as v from "valibot";
import { PRESETS, type Rules, type SettingsPatch } from "../../protocol";
import { LEVEL_ORDER } from "../../types";
import { t } from "../language/words";
import { between, fromFormat1, PresetName, SomeRules } from "./rulesShape";
import { stored } from "./stored";

export const MOST_OPPONENTS = 11;
const USUAL_TARGET = 100;

// What was stored before an option existed was played as Classic has it.
const WholeRules = v.pipe(
  SomeRules,
  v.transform((known): Rules => ({ ...PRESETS.classic, ...known })),
);

const Stored = v.object({
  level: v.fallback(v.picklist(LEVEL_ORDER), "normal"),
  opponents: v.fallback(between(1, MOST_OPPONENTS), 3),
  preset: v.fallback(PresetName, "classic"),
  rules: v.fallback(WholeRules, { ...PRESETS.classic, target: null }),
  rules_name: v.fallback(v.nullish(v.string()), null),
  botDelayMs: v.fallback(between(0, 3000), 800),
  /** The others who play on this device. Those beyond `opponents` are kept for another day. */
  here: v.fallback(
    v.array(v.object({ seat: v.number(), name: v.string(), face: v.nullable(v.string()) })),
    [],
  ),
  openHands: v.fallback(v.boolean(), false),
  /** Earlier releases kept this beside the target, and dealt a target only in a "match". */
  mode: v.optional(v.unknown()),
});

export const Setup = v.pipe(
  Stored,
  v.transform(({ mode, ...setup }) => {
    const target = mode === "match" ? (setup.rules.target ?? USUAL_TARGET) : null;
    return mode ? { ...setup, rules: { ...fromFormat1(setup.rules), target } } : setup;
  }),
);
export type Setup = v.InferOutput<typeof Setup>;

/** The game that "Play the computer" deals. */
export const setup = stored("setup", Setup, v.parse(Setup, {}));

/** Whether the setup has changed since it was last dealt. */
export const setupChanged = stored("setup-changed", v.boolean(), false);

export function changeSetup(change: Partial<Setup>): void {
  setupChanged.value = true;
  setup.value = { ...setup.value, ...change };
}

/** What somebody at this device is called: by their seat, if they typed no name. */
export const nameAt = (seat: number, typed: string): string =>
  typed.trim() || t("Player {n}", { n: seat + 1 });

export const companionsIn = ({ here, opponents }: Setup) =>
  here
    .filter(({ seat }) => seat <= opponents)
    .map((each) => ({ ...each, name: nameAt(each.seat, each.name) }));

export const roomSettings = (chosen: Setup): SettingsPatch => ({
  preset: chosen.preset,
  rules: chosen.rules,
  seats: chosen.opponents + 1,
  bots: chosen.level,
  bot_delay_ms: chosen.botDelayMs,
  private: true,
  here: companionsIn(chosen),
  open_hands: chosen.openHands && companionsIn(chosen).length > 0,
});
