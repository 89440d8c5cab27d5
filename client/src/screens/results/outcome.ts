// Who won and how, in words.
import type { Cast } from "../../parts/commentary/cast";
import { targetOf } from "../../parts/rules/goal";
import { t } from "../../platform/language/words";
import type { GameView, Result, Rules } from "../../protocol";

export interface Ending {
  rules: Rules;
  game: Pick<GameView, "phase" | "scores"> & Partial<GameView>;
  result: Result;
  cast: Cast;
}

/** Under penalty scoring, the match can go to somebody who did not win its last round. */
export const victor = ({ game, result }: Ending): number | null =>
  game.phase === "match_over" ? result.match_winner : result.winner;

export function headline(ending: Ending): string {
  const { rules, game, cast } = ending;
  const winner = victor(ending);
  if (winner === null) return t("A drawn round");
  const [you, name = ""] = [winner === cast.you, cast.names[winner]];
  if (game.phase === "round_over") {
    return you ? t("You win the round") : t("{name} wins the round", { name });
  }
  if (targetOf(rules, game.scores.length)) {
    return you ? t("You win the match!") : t("{name} wins the match", { name });
  }
  return you ? t("You win!") : t("{name} wins", { name });
}

export function explanation(ending: Ending): string {
  const { rules, game, result } = ending;
  const target = targetOf(rules, game.scores.length);
  if (target && result.penalties && game.phase === "match_over") {
    return t("The lowest score wins, now that somebody has {target}.", { target });
  }
  if (!target || game.phase === "match_over") return how(result);
  if (Math.max(...game.scores) >= target) {
    return `${how(result)} ${t("The lowest score is shared, so play goes on.")}`;
  }
  const goal = result.penalties
    ? t("When somebody has {target}, the lowest score wins.", { target })
    : t("First to {target} wins.", { target });
  return `${how(result)} ${goal}`;
}

function how({ winner, reason, points, turns }: Result): string {
  if (winner === null) return t("Play was blocked, and nobody won.");
  if (reason === "blocked") {
    return points
      ? t(
          "Best hand when play was blocked, for {points, plural, one {# point} other {# points}}.",
          { points },
        )
      : t("Best placed when play was blocked.");
  }
  const n = turns[winner] ?? 0;
  return points
    ? t(
        "Out in {n, plural, one {# turn} other {# turns}}, for {points, plural, one {# point} other {# points}}.",
        { n, points },
      )
    : t("Out in {n, plural, one {# turn} other {# turns}}.", { n });
}
