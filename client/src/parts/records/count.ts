import { game, room, you } from "../../room/current";
import { addGames, type Game } from "./records";

export function countFinishedGame(): void {
  const level = game.value?.result?.against;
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
