import { computed } from "@preact/signals";
import { game, room, you } from "../../room/current";
import { addGames, type Game } from "./records";

/** The difficulty at which this game counts: one person against bots of one level. */
export const countedLevel = computed(() => {
  if (!room.value || you.value === null || room.value.settings.lesson) return null;
  // A daily that has been seen before is a rehearsal.
  if (room.value.attempt && room.value.attempt.ranking !== "ranked") return null;
  const levels = room.value.seats.filter((_, at) => at !== you.value).map((seat) => seat?.bot);
  return new Set(levels).size === 1 ? (levels[0] ?? null) : null;
});

export function countFinishedGame(): void {
  const level = countedLevel.value;
  if (!level || game.value?.phase !== "match_over") return;
  const winner = game.value.result?.match_winner ?? null;
  addGames([
    {
      id: `${room.value?.code}-${game.value.round}`,
      at: Date.now(),
      level,
      opponents: (game.value.counts.length - 1) as Game["opponents"],
      outcome: winner === null ? "draw" : winner === you.value ? "win" : "loss",
    },
  ]);
}
