// House rules are whatever differs from the named game.
import { type Power, PRESETS, type Rules } from "../../protocol";
import type { Preset } from "../../types";
import { gameName, type Title } from "./names";

export interface Game {
  preset: Preset;
  rules: Rules;
  /** What these rules are saved as. */
  rules_name?: string | null;
}

export type PowerMap = NonNullable<Rules["powers"]>;

/** A power with nothing that goes without saying, so that equal powers are spelled alike. */
export function bare(power: Power): Power {
  const { wild, does, cards = 2, answer = "none", mixes, points, last_resort, bonus } = power;
  return {
    ...(wild && { wild }),
    ...(does && { does }),
    ...(does === "draw" && cards !== 2 && { cards }),
    ...(does === "draw" && answer !== "none" && { answer }),
    ...(does === "skip" && answer === "same" && { answer }),
    ...(does === "draw" && mixes && { mixes }),
    ...(typeof points === "number" && { points }),
    ...(last_resort && { last_resort }),
    ...(bonus && does !== "cover" ? { bonus } : {}),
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

export const hasHouseRules = (game: Game): boolean => Object.keys(houseRules(game)).length > 0;

const spelled = (game: Game) =>
  JSON.stringify([game.preset, Object.entries(houseRules(game)).sort()]);

/** Whatever their length and their name. */
export const sameGame = (one: Game, other: Game): boolean => spelled(one) === spelled(other);

export const titleOf = (game: Game): Title => ({
  preset: game.preset,
  house_rules: hasHouseRules(game),
  rules_name: game.rules_name,
});

export const nameOf = (game: Game): string => gameName(titleOf(game));
