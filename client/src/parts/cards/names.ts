// What cards are called.
import { t } from "../../platform/language/words";
import type { Card, Suit } from "../../types";
import { rankOf, suitOf } from "./cards";

/** "hearts". */
export const suitName = (suit: Suit): string =>
  t("{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}", { suit });

/** "queen", for a card or a rank. */
export const rankName = (card: Card): string =>
  t(
    "{rank, select, A {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} T {ten} J {jack} Q {queen} other {king}}",
    { rank: rankOf(card) },
  );

/** "queen of spades": a label, or an item in a list. */
export const cardName = (card: Card): string =>
  t(
    "{suit, select, C {{rank} of clubs} D {{rank} of diamonds} H {{rank} of hearts} other {{rank} of spades}}",
    { rank: rankName(card), suit: suitOf(card) },
  );

/** "the queen of spades", as what somebody plays or draws. Some languages decline it. */
export const theCard = (card: Card): string =>
  t(
    "the {rank, select, A {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} T {ten} J {jack} Q {queen} other {king}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
    { context: "direct object: play it, draw it", rank: rankOf(card), suit: suitOf(card) },
  );

const LETTERS = t("AJQK", { context: "corner letters: ace, jack, queen, king" });

export const HAS_OWN_LETTERS = LETTERS !== "AJQK";

/** What this language's packs print in the corner for a rank: "B" for a German jack. */
export const cornerLetter = (rank: string): string => LETTERS["AJQK".indexOf(rank)] ?? rank;
