// The open room's round, in words.
import { computed } from "@preact/signals";
import type { Event } from "../../protocol";
import { events, game, room } from "../../room/current";
import { type Cast, castAt, castOf, type Scene } from "./cast";
import { narrate } from "./narration";

/** More than any log shows. A round of Countdown can have thousands. */
const NARRATED_EVENTS = 16;

export const cast = computed(
  (): Cast => (room.value ? castOf(room.value, game.value?.result) : { names: [], you: null }),
);

export const scene = computed(
  (): Scene | null =>
    room.value && game.value && { room: room.value, game: game.value, events: events.value },
);

const handovers = computed(() =>
  (room.value?.handovers ?? []).filter(({ round }) => round === game.value?.round),
);

/** The round's events from one index up to another, each credited to whoever had the seat then. */
export function movesInWords(from: number, to?: number): string[] {
  if (!room.value) return [];
  const now = castOf(room.value);
  return narrate(events.value.slice(from, to), (at) => castAt(from + at, now, handovers.value));
}

/** The same for an update's news, which may bring a move and take its seat away at once. */
export const newsInWords = (news: Event[]): string[] =>
  narrate(news, (at) =>
    castAt(events.value.lastIndexOf(news[at] as Event), cast.value, handovers.value),
  );

/** Newest first. */
export const latestMoves = (most: number): string[] =>
  movesInWords(Math.max(0, events.value.length - NARRATED_EVENTS))
    .slice(-most)
    .reverse();
