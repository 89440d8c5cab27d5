import type { Card, Suit } from "../../types";

export const RANKS = "A23456789TJQK";
export const SUITS: Suit[] = ["C", "D", "H", "S"];
/** For stylesheets. names.ts has the words. */
export const SUIT_CLASSES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" } as const;

export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;
export const isJoker = (card: Card): boolean => rankOf(card) === "X";
