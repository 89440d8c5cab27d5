import { computed, signal } from "@preact/signals";
import { soloUnderWay } from "../platform/device/openGame";
import { roomSettings, type Setup, setup, setupChanged } from "../platform/device/setup";
import { showSheet } from "../platform/sheets";
import { alone, game, health, kind, room, send, together } from "./current";
import { openRoom } from "./open";

const solo = computed(() => kind.value === "solo" || together.value);

/** A solo game in which the person has yet to move. */
export const untouched = computed(() => {
  if (!solo.value || !game.value) return false;
  const { turns, drawn, turn, scores, phase } = game.value;
  const moved = room.value?.seats.some(
    (seat, at) => !seat?.bot && (turns[at] || (drawn && turn === at)),
  );
  return phase === "playing" && !moved && !scores.some(Boolean);
});

/** A game that waits for the person's word on the one that it would replace. */
export const wanted = signal<Setup | null>(null);

/** Plays the saved setup or another, but asks first if that would replace a game not on show. */
export async function playComputer(chosen = setup.value): Promise<void> {
  if (!soloUnderWay.value || solo.value) return dealNewGame(chosen);
  wanted.value = chosen;
  showSheet("unfinished");
}

export async function dealNewGame(chosen: Setup): Promise<void> {
  const { rules_name } = chosen;
  await openRoom({ ...roomSettings(chosen), rules_name }, { replace: alone.value });
  setupChanged.value = false;
}

/** Asks for the next deal. A solo rematch starts afresh with new settings, or with no server. */
export async function playOn(): Promise<void> {
  if (!game.value) return;
  const isOver = solo.value && game.value.phase === "match_over";
  const afresh = isOver && (setupChanged.value || health.value !== "live");
  return afresh ? playComputer() : send({ t: "ready", round: game.value.round });
}
