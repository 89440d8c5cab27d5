import { computed } from "@preact/signals";
import { soloUnderWay } from "../platform/device/openGame";
import { roomSettings, setup, setupChanged } from "../platform/device/setup";
import { showSheet } from "../platform/sheets";
import { alone, game, kind, send, you } from "./current";
import { openRoom, playDaily } from "./open";

const solo = computed(() => kind.value === "solo");

/** A solo game in which the person has yet to move. */
export const untouched = computed(() => {
  if (!solo.value || !game.value) return false;
  const { turns, drawn, turn, scores, phase } = game.value;
  const moved = turns[you.value ?? 0] || (drawn && turn === you.value);
  return phase === "playing" && !moved && !scores.some(Boolean);
});

/** Plays the saved setup, but asks first if that would replace a game that is not on show. */
export async function playComputer(): Promise<void> {
  const replaces = setup.value.mode !== "daily" && soloUnderWay.value && !solo.value;
  return replaces ? showSheet("unfinished") : dealNewGame();
}

export async function dealNewGame(): Promise<void> {
  const going = { replace: alone.value };
  if (setup.value.mode === "daily") await playDaily("today", going);
  else await openRoom(roomSettings(setup.value), going);
  setupChanged.value = false;
}

/** Asks for the next deal. A solo rematch follows any settings changed in the meantime. */
export async function playOn(): Promise<void> {
  if (!game.value) return;
  const changed = solo.value && game.value.phase === "match_over" && setupChanged.value;
  return changed ? playComputer() : send({ t: "ready", round: game.value.round });
}
