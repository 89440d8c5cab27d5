// The saved setup as the rules editor sees it: with the points to win that are really dealt.
import type { Plan } from "../../parts/rules/checking";
import type { Game } from "../../parts/rules/houseRules";
import { dealtRules, type Setup } from "../../platform/device/setup";
import { PRESETS } from "../../protocol";

export const planOf = (setup: Setup): Plan => ({
  preset: setup.preset,
  rules: dealtRules(setup),
  seats: setup.opponents + 1,
});

/** Choosing the points to win chooses between a round and a match as well. */
export function setupFor({ preset, rules, seats }: Plan, before: Setup): Setup {
  const nextMatch = preset === before.preset ? before.rules.target : PRESETS[preset].target;
  const isMatch = rules.countdown ? before.mode === "match" : rules.target;
  return {
    ...before,
    mode: isMatch ? "match" : "round",
    opponents: seats - 1,
    preset,
    rules: { ...rules, target: rules.target ?? nextMatch },
  };
}

/** Picking a game by name leaves a round a round, and a match a match. */
export const asLongAs = (setup: Setup, { preset, rules }: Game): Game => ({
  preset,
  rules: dealtRules({ ...setup, rules }),
});
