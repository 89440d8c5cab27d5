import { computed } from "@preact/signals";
import { roomSettings, setup } from "../device/setup";
import { openRoom } from "./open";
import { alone, game, room, you } from "./state";

/** A game of the person's own choosing against bots, in which they have yet to move. */
export const untouched = computed(() => {
  const { settings } = room.value ?? {};
  if (!alone.value || settings?.daily || settings?.lesson || !game.value) return false;
  const { turns, drawn, turn, scores, phase } = game.value;
  const moved = turns[you.value ?? 0] || (drawn && turn === you.value);
  return phase === "playing" && !moved && !scores.some(Boolean);
});

/** Deals a game against bots with the saved settings, in place of any such game on show. */
export function playComputer(): Promise<void> {
  return openRoom(roomSettings(setup.value), { deal: true, replace: alone.value });
}
