// House rules are whatever differs from the named game.
import { type Power, PRESETS, type Rules } from "../../protocol";
import type { Preset } from "../../types";

export interface Game {
  preset: Preset;
  rules: Rules;
}

export type PowerMap = NonNullable<Rules["powers"]>;

/** The options that say which cards there are and what they do. They make sense only together. */
const CARD_OPTIONS: string[] = [
  "powers",
  "action_cards",
  "stack_twos",
  "skip_rank",
  "pack",
  "jokers",
  "countdown",
] satisfies (keyof Rules)[];

/** A power with nothing that goes without saying, so that equal powers are spelled alike. */
export function bare({ wild, does, cards = 2, answer = "none", points }: Power): Power {
  return {
    ...(wild && { wild }),
    ...(does && { does }),
    ...(does === "draw" && cards !== 2 && { cards }),
    ...(does === "draw" && answer !== "none" && { answer }),
    ...(typeof points === "number" && { points }),
  };
}

export const barePowers = (powers: PowerMap): PowerMap =>
  Object.fromEntries(
    Object.keys(powers)
      .sort()
      .map((key) => [key, bare(powers[key] ?? {})]),
  );

const comparable = (rules: Rules): Rules => ({
  ...rules,
  powers: rules.powers && barePowers(rules.powers),
});

export function differences({ preset, rules }: Game): Partial<Rules> {
  const usual = comparable(PRESETS[preset]);
  return Object.fromEntries(
    Object.entries(comparable(rules)).filter(
      ([option, value]) => JSON.stringify(value) !== JSON.stringify(usual[option as keyof Rules]),
    ),
  );
}

/** How long to play is chosen afresh for each evening, so it is no house rule. */
export function houseRules(game: Game): Partial<Rules> {
  const { target, ...others } = differences(game);
  return others;
}

export const gameOf = (preset: Preset, changes: Partial<Rules> = {}): Game => ({
  preset,
  rules: { ...PRESETS[preset], ...changes },
});

/** The house rules under another game. Changed cards stay behind if that game has its own. */
export function carriedTo(preset: Preset, from: Game): { game: Game; cardsSetAside: boolean } {
  const sameCards =
    JSON.stringify(PRESETS[preset].powers) === JSON.stringify(PRESETS[from.preset].powers);
  const changes = Object.entries(houseRules(from));
  const kept = changes.filter(([option]) => sameCards || !CARD_OPTIONS.includes(option));
  return {
    game: gameOf(preset, Object.fromEntries(kept)),
    cardsSetAside: kept.length < changes.length,
  };
}

/** The table to edit: the rules' own, or else the server's without the points that it filled in. */
export const editable = (rules: Rules, inForce: PowerMap): PowerMap =>
  rules.powers ??
  Object.fromEntries(Object.entries(inForce).map(([key, { points, ...power }]) => [key, power]));

/** Gives a rank or a card its power. With null a card follows its rank again. */
export function withPower(powers: PowerMap, key: string, power: Power | null): Partial<Rules> {
  const ofRank = Object.keys(powers).filter((each) => each.length > 1 && each[0] === key);
  // Single cards stay exceptions to their rank, unless none would be left to follow it.
  const replaced = ofRank.length === (key === "X" ? 2 : 4) ? [key, ...ofRank] : [key];
  const others = Object.fromEntries(
    Object.entries(powers).filter(([each]) => !replaced.includes(each)),
  );
  const isPlainRank = key.length === 1 && !Object.keys(bare(power ?? {})).length;
  return {
    powers: barePowers(power && !isPlainRank ? { ...others, [key]: power } : others),
    action_cards: false,
    stack_twos: false,
    skip_rank: null,
  };
}

/** Jokers that leave the pack take their powers with them. */
export function withJokers({ powers }: Rules, jokers: boolean): Partial<Rules> {
  if (jokers || !powers) return { jokers };
  const kept = Object.entries(powers).filter(([key]) => !key.startsWith("X"));
  return { jokers, powers: Object.fromEntries(kept) };
}
