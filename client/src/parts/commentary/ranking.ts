import type { GameView, Rules } from "../../protocol";

/** The seats, from the one that leads the match. The round's winner comes first among equals. */
export function bestFirst(
  { scores, levels, result }: Pick<GameView, "scores"> & Partial<GameView>,
  rules: Rules,
): number[] {
  const behind = levels ?? scores.map((score) => (rules.scoring === "penalty" ? score : -score));
  const lost = (seat: number) => Number(seat !== result?.winner);
  return [...behind.entries()]
    .sort(([one, a], [other, b]) => a - b || lost(one) - lost(other))
    .map(([seat]) => seat);
}
