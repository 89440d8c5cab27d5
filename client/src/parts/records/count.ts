import { addGames } from "../../platform/device/records";
import { game, room, you } from "../../room/current";
import { sameSide } from "../rules/goal";

/** The server counts it too, under the same id. This is so that the results can show it at once. */
export function countFinishedGame(): void {
  const level = game.value?.result?.against;
  if (!level || !room.value || you.value === null || game.value?.phase !== "match_over") return;
  const winner = game.value.result?.match_winner ?? null;
  addGames([
    {
      id: `${room.value.code}-${game.value.round}`,
      at: Date.now(),
      level,
      opponents: game.value.counts.length - 1,
      outcome:
        winner === null
          ? "draw"
          : sameSide(room.value.settings.rules, winner, you.value)
            ? "win"
            : "loss",
    },
  ]);
}
