// The tables that this device has shared with others, for the next game night.
import * as v from "valibot";
import type { RoomView } from "../../protocol";
import { stored } from "./stored";
import { KeptTitle } from "./title";

const MOST_KEPT = 5;
/** The server keeps a table for this long after its last use. */
const LIFETIME_MS = 30 * 86_400_000;

const Visit = v.object({
  code: v.pipe(v.string(), v.regex(/^\w{6}$/)),
  people: v.array(v.string()),
  title: v.optional(KeptTitle),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});
export type Visit = v.InferOutput<typeof Visit>;

const visits = stored("tables", v.array(Visit), []);

/** Newest first. */
export const recentTables = (): Visit[] =>
  visits.value.filter(({ at }) => Date.now() - at < LIFETIME_MS);

export const othersSeated = ({ seats, you }: RoomView): string[] =>
  seats.flatMap((seat, at) => (seat && !seat.bot && at !== you ? [seat.name] : []));

export function rememberTable(room: RoomView, title: Visit["title"]): void {
  const { code } = room;
  const before = visits.peek().find((visit) => visit.code === code);
  const here = othersSeated(room);
  // The last to leave still knows the table by who was there.
  const people =
    before && here.every((name) => before.people.includes(name)) ? before.people : here;
  const others = visits.peek().filter((visit) => visit !== before);
  visits.value = [{ code, people, title, at: Date.now() }, ...others].slice(0, MOST_KEPT);
}

export function forgetTable(code: string): void {
  visits.value = visits.peek().filter((visit) => visit.code !== code);
}
