import { computed } from "@preact/signals";
import { roomSettings, setup, setupChanged } from "../platform/device/setup";
import { alone, game, kind, send, you } from "./current";
import { openRoom } from "./open";

export const solo = computed(() => kind.value === "solo");

/** A solo game in which the person has yet to move. */
export const untouched = computed(() => {
  if (!solo.value || !game.value) return false;
  const { turns, drawn, turn, scores, phase } = game.value;
  const moved = turns[you.value ?? 0] || (drawn && turn === you.value);
  return phase === "playing" && !moved && !scores.some(Boolean);
});

/** Deals a game against bots with the saved settings, in place of any such game on show. */
export async function playComputer(): Promise<void> {
  await openRoom(roomSettings(setup.value), { replace: alone.value });
  setupChanged.value = false;
}

/** Asks for the next deal. A solo rematch follows any settings changed in the meantime. */
export async function playOn(): Promise<void> {
  if (!game.value) return;
  const changed = solo.value && game.value.phase === "match_over" && setupChanged.value;
  return changed ? playComputer() : send({ t: "ready", round: game.value.round });
}
