// What the cards on the table are called. faces.ts says what each name is for.
import { t } from "../../platform/language/words";
import type { Card, Suit } from "../../types";
import { deck } from "./deck";

export const suitName = (suit: Suit): string => deck.value.suitName(suit);
export const aSuit = (suit: Suit): string => deck.value.aSuit(suit);
export const aRank = (key: string): string => deck.value.aRank(key);
export const cardName = (card: Card): string => deck.value.cardName(card);
export const theCard = (card: Card): string => deck.value.theCard(card);

/** "3 cards": a label. */
export const cardCount = (n: number): string =>
  t("{n, plural, one {# card} other {# cards}}", { n });
