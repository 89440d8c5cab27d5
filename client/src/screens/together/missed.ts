import type { Drew, Event } from "../../protocol";

/** A round of a full table, with penalties. */
const MOST_TOLD = 60;

const isDraw = (event?: Event): event is Drew => event?.e === "drew" && !event.penalty;

/** The events since a seat last moved, with each run of draws told as one. */
export function missedBy(seat: number | null, events: Event[]) {
  const own = events.findLastIndex(
    (event) =>
      (event.e === "played" || event.e === "passed" || isDraw(event)) && event.seat === seat,
  );
  const since: Event[] = [];
  for (const event of events.slice(own + 1)) {
    const last = since.at(-1);
    if (isDraw(event) && isDraw(last) && last.seat === event.seat) {
      since[since.length - 1] = { ...last, count: last.count + event.count };
    } else since.push(event);
  }
  return { hasMoved: own >= 0, since: since.slice(-MOST_TOLD) };
}
