// Keeps the cards' faces in step with the open room, or with a replay, and the reader's choice.
import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { preferences } from "../../platform/device/preferences";
import { room } from "../../room/current";
import { onTable, prefersFrench } from "./deck";

type Game = NonNullable<typeof onTable.value>;

const replayed = signal<Game | null>(null);

effect(() => {
  const open = room.value && { rules: room.value.settings.rules, powers: room.value.powers };
  onTable.value = replayed.value ?? open;
  prefersFrench.value = preferences.value.frenchFaces;
});

/** For a game that is shown outside a room. */
export function useOnTable(game: Game): void {
  useLayoutEffect(() => {
    replayed.value = game;
    return () => {
      replayed.value = null;
    };
  }, [game]);
}
