// What each act in the editor does to a game. None changes anything that it was not aimed at.
import { type Power, PRESETS, type Rules } from "../../protocol";
import type { Preset } from "../../types";
import { WILD } from "../cards/powers";
import { lowestWins } from "./goal";
import {
  bare,
  barePowers,
  type Game,
  gameOf,
  houseRules,
  type PowerMap,
  sameGame,
} from "./houseRules";

/** The options that say which cards there are and what they do. They make sense only together. */
const CARD_OPTIONS: string[] = [
  "powers",
  "action_cards",
  "stack_twos",
  "skip_rank",
  "pack",
  "faces",
  "jokers",
  "countdown",
] satisfies (keyof Rules)[];

const SCORING_OPTIONS: string[] = ["scoring", "partners"] satisfies (keyof Rules)[];
/** A round for places scores a few points, where any other scores dozens. */
const TARGETS_FOR_PLACES: Rules["target"][] = [10, 20];

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Saved rules keep their name for as long as only the length of the game changes. */
export function edited(game: Game, part: Partial<Rules>): Game {
  const { preset } = game;
  const asUsual = !PRESETS[preset].powers && same(part.powers, { 8: WILD });
  const next = { preset, rules: { ...game.rules, ...part, ...(asUsual && { powers: null }) } };
  return { ...next, rules_name: (sameGame(next, game) && game.rules_name) || null };
}

/**
 * Another game, of the same length and with the same house rules. Changed cards stay behind if that
 * game has its own, and saved rules stay under their name.
 */
export function carriedTo(preset: Preset, from: Game): { game: Game; cardsSetAside: boolean } {
  const sameCards = same(PRESETS[preset].powers, PRESETS[from.preset].powers);
  const changes = from.rules_name ? [] : Object.entries(houseRules(from));
  const { scoring, target: own } = PRESETS[preset];
  const sameScoring = scoring === PRESETS[from.preset].scoring;
  const kept = changes.filter(
    ([option]) =>
      (sameCards || !CARD_OPTIONS.includes(option)) &&
      (sameScoring || !SCORING_OPTIONS.includes(option)),
  );
  const { rules } = gameOf(preset, Object.fromEntries(kept));
  // A knockout is played to its own number, and is no game without it.
  const target =
    scoring === "knockout" && !sameScoring ? own : lengthUnder(rules.scoring, from.rules);
  return {
    game: { preset, rules: { ...rules, target } },
    cardsSetAside: kept.length < changes.length,
  };
}

/** Whether it is a length that makes sense for this way of scoring. */
export function suitsScoring(target: Rules["target"], scoring: Rules["scoring"]): boolean {
  if (target === 101) return scoring === "knockout";
  return target === null || TARGETS_FOR_PLACES.includes(target) === (scoring === "places");
}

/** The same target, unless points have changed their meaning. One round stays one round. */
function lengthUnder(scoring: Rules["scoring"], from: Rules): Rules["target"] {
  if (scoring === from.scoring || suitsScoring(from.target, scoring)) return from.target;
  return scoring === "places" ? 10 : 100;
}

/** A bonus goes with the scoring that it comes off. */
export function withScoring(rules: Rules, scoring: Rules["scoring"]): Partial<Rules> {
  const change = { scoring, target: lengthUnder(scoring, rules) };
  if (!rules.powers || lowestWins({ ...rules, scoring })) return change;
  const entries = Object.entries(rules.powers).map(([key, power]) => [key, { ...power, bonus: 0 }]);
  return { ...change, powers: Object.fromEntries(entries) };
}

/** Faces follow the pack where they must, and so do the jokers that only the largest has. */
export function withPack(rules: Rules, pack: Rules["pack"]): Partial<Rules> {
  if (pack === 108) return { pack, faces: "colours" };
  const faces = pack === 52 || rules.faces === "colours" ? "french" : rules.faces;
  return { pack, faces, ...(rules.pack === 108 && withJokers(rules, rules.jokers)) };
}

export const withoutHouseRules = ({ preset, rules }: Game): Game =>
  gameOf(preset, { target: rules.target });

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
