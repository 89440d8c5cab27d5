// What a card does, looked up in the table that the server sends. No rule is worked out here.
import type { Event, GameView, Power } from "../../protocol";
import type { Card } from "../../types";
import { RANKS, rankOf } from "./cards";

/** `room.powers`: by rank or by card, and a card's entry replaces its rank's. */
export type Powers = Record<string, Power | undefined> | null | undefined;

export const WILD: Power = { wild: true };

/** The rank that is wild for a seat at this level of Countdown. */
export const wildRank = (level: number): string => RANKS.charAt(level - 1);

/** `level` is that of the card's holder, in Countdown. */
export function powerOf(card: Card, powers: Powers, level?: number): Power {
  if (level && rankOf(card) === wildRank(level)) return WILD;
  return powers?.[card] ?? powers?.[rankOf(card)] ?? {};
}

/** What a card left in a hand costs. The table lists only the cards that are not plain. */
export const worth = (card: Card, powers: Powers): number =>
  powerOf(card, powers).points ?? Math.min(10, RANKS.indexOf(rankOf(card)) + 1);

/** Whether the top card named the suit. In Countdown that depends on who played it. */
export function topIsWild({ top }: GameView, events: Event[], powers: Powers): boolean {
  const last = events.findLast((event) => event.e === "played");
  return last ? last.wild : !!powerOf(top, powers).wild;
}
