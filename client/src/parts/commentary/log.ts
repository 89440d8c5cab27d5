// The open room's round, in words.
import { computed } from "@preact/signals";
import { events, game, room } from "../../room/current";
import { type Cast, castOf } from "./cast";
import { narrate } from "./narration";
import type { Scene } from "./status";

/** More than any log shows. A round of Countdown can have thousands. */
const NARRATED_EVENTS = 16;

export const cast = computed(
  (): Cast => (room.value ? castOf(room.value, game.value?.result) : { names: [], you: null }),
);

export const scene = computed(
  (): Scene | null =>
    room.value && game.value && { room: room.value, game: game.value, events: events.value },
);

/** Newest first. */
export const latestMoves = (most: number): string[] =>
  narrate(events.value.slice(-NARRATED_EVENTS), cast.value).slice(-most).reverse();
