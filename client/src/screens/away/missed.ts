import type { Event } from "../../protocol";

const MOVES = ["played", "drew", "passed"];

/** A move that the person chose: not a penalty, and not one that the clock made for them. */
const isOwnMove = (event: Event, seat: number): boolean =>
  MOVES.includes(event.e) &&
  "seat" in event &&
  event.seat === seat &&
  !("auto" in event && event.auto) &&
  !("penalty" in event && event.penalty);

/** The round's events after the seat's last own move. With none, that is from the deal on. */
export function sinceLastMove(events: Event[], seat: number): Event[] {
  return events.slice(events.findLastIndex((event) => isOwnMove(event, seat)) + 1);
}
