// A list of finished games, from which every figure is worked out. Each has an id, so counting
// or importing one twice changes nothing.
import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { LEVEL_ORDER } from "../../types";

export const MOST_GAMES = 20_000;

export const Game = v.object({
  id: v.pipe(v.string(), v.maxLength(32)),
  at: v.pipe(v.number(), v.safeInteger()),
  level: v.picklist(LEVEL_ORDER),
  opponents: v.picklist([1, 2, 3, 4, 5, 6, 7]),
  outcome: v.picklist(["win", "loss", "draw"]),
});
export type Game = v.InferOutput<typeof Game>;

// One damaged entry costs one game, not the whole record.
const SoundGames = v.pipe(
  v.array(v.unknown()),
  v.transform((entries) => entries.filter((entry) => v.is(Game, entry))),
);

/** Oldest first. */
export const games = stored<Game[]>("records", SoundGames, []);

/** Returns how many of them were new. */
export function addGames(offered: Game[]): number {
  const known = games.peek();
  const all = new Map([...known, ...offered, ...known].map((game) => [game.id, game]));
  const added = all.size - known.length;
  if (added) games.value = [...all.values()].sort((a, b) => a.at - b.at).slice(-MOST_GAMES);
  return added;
}

export function statistics(played: Game[]) {
  const total = { win: 0, loss: 0, draw: 0 };
  let streak = 0;
  let bestStreak = 0;
  for (const { outcome } of played) {
    total[outcome]++;
    if (outcome !== "draw") streak = outcome === "win" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const decided = total.win + total.loss;
  return {
    played: played.length,
    wins: total.win,
    losses: total.loss,
    draws: total.draw,
    winRate: decided ? `${Math.round((100 * total.win) / decided)}%` : "–",
    streak,
    bestStreak,
  };
}
