// What the server has shown this socket. Only connection.ts writes to it.
import { computed, signal } from "@preact/signals";
import type { Event, GameView, RoomView } from "../protocol";

export const room = signal<RoomView | null>(null);
/** Null in the lobby. */
export const game = signal<GameView | null>(null);
/** The current round's game events, from `dealt` on. */
export const events = signal<Event[]>([]);
/** When the turn's clock or the wait for the next deal runs out, by `performance.now()`. */
export const deadline = signal<number | null>(null);

export const you = computed(() => room.value?.you ?? null);
export const isHost = computed(() => you.value !== null && room.value?.host === you.value);
/** A private game of one person against bots: also a daily or a lesson. */
export const alone = computed(() => {
  if (!room.value?.settings.private || you.value === null) return false;
  const { seats, watchers } = room.value;
  return !watchers.length && seats.every((seat, at) => at === you.value || !seat || seat.bot);
});

/** "You", or the name at that seat. */
export function seatName(seat: number): string {
  return seat === you.value ? "You" : (room.value?.seats[seat]?.name ?? "Nobody");
}
