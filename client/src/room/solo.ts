import { computed } from "@preact/signals";
import { roomSettings, type Setup, setup } from "../device/setup";
import { send } from "./connection";
import { openRoom } from "./open";
import { alone, game, room, you } from "./state";

/** A game of the person's own choosing against bots: no daily and no lesson. */
export const solo = computed(
  () => alone.value && !room.value?.settings.daily && !room.value?.settings.lesson,
);

/** A solo game in which the person has yet to move. */
export const untouched = computed(() => {
  if (!solo.value || !game.value) return false;
  const { turns, drawn, turn, scores, phase } = game.value;
  const moved = turns[you.value ?? 0] || (drawn && turn === you.value);
  return phase === "playing" && !moved && !scores.some(Boolean);
});

let dealtWith: Setup = setup.peek();

/** Deals a game against bots with the saved settings, in place of any such game on show. */
export async function playComputer(): Promise<void> {
  const chosen = setup.value;
  await openRoom(roomSettings(chosen), { deal: true, replace: alone.value });
  dealtWith = chosen;
}

/** Asks for the next deal. A solo rematch follows any settings changed in the meantime. */
export async function playOn(): Promise<void> {
  if (!game.value) return;
  const changed = solo.value && game.value.phase === "match_over" && setup.value !== dealtWith;
  return changed ? playComputer() : send({ t: "ready", round: game.value.round });
}
