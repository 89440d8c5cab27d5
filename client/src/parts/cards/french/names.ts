// What French-suited cards are called.
import { t } from "../../../platform/language/words";
import type { Card, Suit } from "../../../types";
import { isJoker, rankOf, suitOf } from "../cards";

export const suitName = (suit: Suit): string =>
  t("{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}", { suit });

/** "queen", for a card or a rank. */
export const rankName = (card: Card): string =>
  t(
    "{rank, select, A {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} T {ten} J {jack} Q {queen} K {king} other {joker}}",
    { rank: rankOf(card) },
  );

export const aRank = (card: Card): string =>
  t(
    "{rank, select, A {an ace} 2 {a two} 3 {a three} 4 {a four} 5 {a five} 6 {a six} 7 {a seven} 8 {an eight} 9 {a nine} T {a ten} J {a jack} Q {a queen} K {a king} other {a joker}}",
    { context: "direct object: play it", rank: rankOf(card) },
  );

export const aSuit = (suit: Suit): string =>
  t("{suit, select, C {a club} D {a diamond} H {a heart} other {a spade}}", {
    context: "direct object: play it",
    suit,
  });

export const cardName = (card: Card): string =>
  isJoker(card)
    ? t("{card, select, XR {red joker} other {black joker}}", { card })
    : t(
        "{suit, select, C {{rank} of clubs} D {{rank} of diamonds} H {{rank} of hearts} other {{rank} of spades}}",
        { rank: rankName(card), suit: suitOf(card) },
      );

export const theCard = (card: Card): string =>
  isJoker(card)
    ? t("{card, select, XR {the red joker} other {the black joker}}", { card })
    : t(
        "the {rank, select, A {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} T {ten} J {jack} Q {queen} other {king}} of {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
        { context: "direct object: play it, draw it", rank: rankOf(card), suit: suitOf(card) },
      );

const LETTERS = t("AJQK", { context: "corner letters: ace, jack, queen, king" });

export const HAS_OWN_LETTERS = LETTERS !== "AJQK";

/** What this language's packs print in the corner for a rank: "B" for a German jack. */
export const cornerLetter = (rank: string): string => LETTERS["AJQK".indexOf(rank)] ?? rank;

export const ranksName = (rank: string): string =>
  t(
    "{rank, select, A {aces} 2 {twos} 3 {threes} 4 {fours} 5 {fives} 6 {sixes} 7 {sevens} 8 {eights} 9 {nines} T {tens} J {jacks} Q {queens} K {kings} other {jokers}}",
    { rank },
  );
