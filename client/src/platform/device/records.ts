// Finished games against the computer, from which every figure is worked out. Each has an id, so
// counting, importing or syncing one twice changes nothing.
import * as v from "valibot";
import { LEVEL_ORDER } from "../../types";
import { stored } from "./stored";

export const MOST_GAMES = 20_000;
const MOST_OPPONENTS = 11;

export const Game = v.object({
  id: v.pipe(v.string(), v.maxLength(32)),
  at: v.pipe(v.number(), v.safeInteger()),
  level: v.picklist(LEVEL_ORDER),
  opponents: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_OPPONENTS)),
  outcome: v.picklist(["win", "loss", "draw"]),
});
export type Game = v.InferOutput<typeof Game>;

// One damaged entry costs one game, not the whole record.
const SoundGames = v.pipe(
  v.array(v.unknown()),
  v.transform((entries) => entries.filter((entry) => v.is(Game, entry))),
);

/** This device's copy, oldest first. */
export const games = stored<Game[]>("records", SoundGames, []);

/** Returns how many of them were new. */
export function addGames(offered: Game[]): number {
  const known = games.peek();
  const all = new Map([...known, ...offered, ...known].map((game) => [game.id, game]));
  const added = all.size - known.length;
  if (added) games.value = [...all.values()].sort((a, b) => a.at - b.at).slice(-MOST_GAMES);
  return added;
}
