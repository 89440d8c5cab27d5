// What a glance at the table tells, for somebody who listens instead.
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { GameView, Rules } from "../../protocol";
import type { Card } from "../../types";
import { deck } from "../cards/deck";
import { cardName, suitName } from "../cards/names";
import { goal, targetOf } from "../rules/goal";
import { type Cast, labelOf } from "./cast";

const bySeat = (figures: number[], cast: Cast) =>
  listed(figures.map((figure, seat) => `${labelOf(cast, seat)} ${figure}`));

export const readTop = ({ top, suit }: GameView): string =>
  t("Top card: {card}. The {word, select, colour {colour} other {suit}} is {suit}.", {
    card: cardName(top),
    word: deck.value.says ? "colour" : "suit",
    suit: suitName(suit),
  });

export function readHand(cards: Card[], playable: Card[]): string {
  const hand = t("Your hand: {cards}.", { cards: listed(cards.map(cardName)) });
  if (!playable.length) return hand;
  return `${hand} ${t("Playable: {cards}.", { cards: listed(playable.map(cardName)) })}`;
}

export const readCounts = ({ counts, stock }: GameView, cast: Cast): string =>
  t("Cards in hand: {counts}. In the stock: {stock}.", { counts: bySeat(counts, cast), stock });

/** How the match stands and what wins it. Empty for a single round. */
export function readScores({ scores, levels }: GameView, rules: Rules, cast: Cast): string {
  if (levels) return t("Levels: {levels}.", { levels: bySeat(levels, cast) });
  if (!targetOf(rules, scores.length)) return "";
  return `${t("Scores: {scores}.", { scores: bySeat(scores, cast) })} ${goal(rules, scores.length)}.`;
}
