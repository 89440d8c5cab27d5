// What a set of faces provides.
import type { ComponentChildren } from "preact";
import type { Power } from "../../protocol";
import type { Card, Suit } from "../../types";
import type { Powers } from "./powers";

export interface FaceProps {
  card: Card;
  power: Power;
  /** A larger corner and one picture, for a card too small to show its pips. */
  compact: boolean;
}

type OfSuits =
  "match" | "wild" | "wildIfAllowed" | "lastResort" | "name" | "picker" | "sort" | "sorted";
type OfRanks = "passesOn" | "sameRank" | "restOfRank" | "together" | "sortRanks" | "sortedRanks";

/** How a pack is drawn and named. A `key` is a rank or a card. */
export interface Deck {
  /** What goes on a card of 100 by 140 units. */
  face: (props: FaceProps) => ComponentChildren;
  /** Drawn around the origin, 20 units across. */
  sign: (suit: Suit) => ComponentChildren;
  /** What stands for the rank in a corner. Empty if only its power does. */
  letter: (key: string) => string;
  /** "hearts". */
  suitName: (suit: Suit) => string;
  /** "a heart", as what somebody plays. */
  aSuit: (suit: Suit) => string;
  /** "a queen", as what somebody plays. */
  aRank: (key: string) => string;
  /** "queens". */
  ranksName: (rank: string) => string;
  /** "queen of spades": a label, or an item in a list. */
  cardName: (card: Card) => string;
  /** "the queen of spades", as what somebody plays or draws. Some languages decline it. */
  theCard: (card: Card) => string;
  /** In place of the words that speak of suits and ranks, for a pack that has neither. */
  says?: Record<OfSuits | OfRanks, string>;
  /** The same for a hint's reasons, by cause. `suit` is the name of the one that it is about. */
  reasons?: (suit: string) => Record<string, string>;
}

/** Some cards are named after what they do. */
export type DeckMaker = (powers: Powers) => Deck;
