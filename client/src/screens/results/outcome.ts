// Who won and how, in words.
import type { Cast } from "../../parts/commentary/cast";
import { fates } from "../../parts/commentary/fates";
import { sameSide, targetOf } from "../../parts/rules/goal";
import { sideName } from "../../parts/rules/Side";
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

/** Whether the seat won, alone or with its side. */
export const hasWon = (ending: Ending, seat: number | null): boolean =>
  sameSide(ending.rules, victor(ending), seat);

export function headline(ending: Ending): string {
  const { rules, game, cast } = ending;
  const winner = victor(ending);
  if (winner === null) return t("A drawn round");
  if (rules.partners) {
    const { phase } = game;
    return hasWon(ending, cast.you)
      ? t("Your side wins{phase, select, round_over { the round} other {!}}", { phase })
      : t("The {side} win{phase, select, round_over { the round} other {}}", {
          side: sideName(winner),
          phase,
        });
  }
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
  const { rules, game, result, cast } = ending;
  const target = targetOf(rules, game.scores.length);
  if (result.places) return forPlaces(ending, result.places, target);
  if (target && rules.scoring === "knockout") {
    const goesOn = game.phase === "round_over" && t("Above {target}, a player is out.", { target });
    const told = fates(result, cast).join(" ");
    return [!told && how(result), told || goesOn].filter(Boolean).join(" ");
  }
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

function forPlaces({ game, cast }: Ending, places: number[], target: number | null): string {
  const place = places.indexOf(cast.you ?? -1) + 1;
  const goesOn = target && game.phase === "round_over";
  return [
    place > 0 && t("You take place {place} of {seats}.", { place, seats: places.length }),
    goesOn &&
      (Math.max(...game.scores) >= target
        ? t("The highest score is shared, so play goes on.")
        : t("First to {target} wins.", { target })),
  ]
    .filter(Boolean)
    .join(" ");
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
