import { rankOf } from "../cards";
import type { Deck } from "../faces";
import { SUIT_SHAPES } from "../shapes";
import { FrenchFace } from "./Face";
import { aRank, aSuit, cardName, cornerLetter, ranksName, suitName, theCard } from "./names";

export const FRENCH: Deck = {
  face: FrenchFace,
  sign: (suit) => <path d={SUIT_SHAPES[suit]} />,
  letter: (key) => (rankOf(key) === "T" ? "10" : cornerLetter(rankOf(key))),
  suitName,
  aSuit,
  aRank,
  ranksName,
  cardName,
  theCard,
};
