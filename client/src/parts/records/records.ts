// The figures that are worked out from a list of games against the computer.
import { type Game, games } from "../../platform/device/records";
import { formatNumber } from "../../platform/language/formats";

export { games };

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
    winRate: decided ? formatNumber(total.win / decided, { style: "percent" }) : "–",
    streak,
    bestStreak,
  };
}
