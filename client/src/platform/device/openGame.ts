import { computed } from "@preact/signals";
import * as v from "valibot";
import { stored } from "./stored";

const OpenGame = v.object({
  code: v.pipe(v.string(), v.regex(/^\w{6}$/)),
  summary: v.string(),
  finished: v.boolean(),
});

/** The room this device was last in. */
export const openGame = stored("open-game", v.nullable(OpenGame), null);
/** The last game against the computer, which a daily or a visit to friends must not lose. */
export const soloGame = stored("solo-game", v.nullable(OpenGame), null);

/** What the home screen offers to continue. */
export const unfinishedGames = computed(() => {
  const solo = soloGame.value?.code === openGame.value?.code ? null : soloGame.value;
  return [openGame.value, solo].flatMap((game) => (game && !game.finished ? [game] : []));
});

export function forgetGame(code: string): void {
  for (const kept of [openGame, soloGame]) if (kept.value?.code === code) kept.value = null;
}
