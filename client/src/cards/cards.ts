import type { Card, Suit } from "../types";

export const RANKS = "A23456789TJQK";
export const SUITS: Suit[] = ["C", "D", "H", "S"];
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" } as const;
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");

export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;
export const isEight = (card: Card): boolean => rankOf(card) === "8";
export const rankName = (card: Card): string => RANK_NAMES[RANKS.indexOf(rankOf(card))] ?? "";

/** "queen of spades". */
export const cardName = (card: Card): string => `${rankName(card)} of ${SUIT_NAMES[suitOf(card)]}`;

/** What a card left in a hand is worth, for showing the sum behind a score. */
export const points = (card: Card): number =>
  isEight(card) ? 50 : Math.min(10, RANKS.indexOf(rankOf(card)) + 1);
