import type { GameView, Rules } from "../../protocol";
import { lowestWins } from "../rules/goal";

/** The seats, from the one that leads the match. The round's winner comes first among equals. */
export function bestFirst(
  { scores, levels, result, out }: Pick<GameView, "scores"> & Partial<GameView>,
  rules: Rules,
): number[] {
  const behind = levels ?? scores.map((score) => (lowestWins(rules) ? score : -score));
  const lost = (seat: number) => Number(seat !== result?.winner);
  const gone = (seat: number) => Number(rules.scoring === "knockout" && !!out?.includes(seat));
  return [...behind.entries()]
    .sort(([one, a], [other, b]) => gone(one) - gone(other) || a - b || lost(one) - lost(other))
    .map(([seat]) => seat);
}
