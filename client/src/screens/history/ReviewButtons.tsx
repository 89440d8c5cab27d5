import { Button } from "../../parts/controls/Button";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { FinishedGame, RoundAccuracy } from "../../protocol";
import { reviewPath, seatsOfPeople } from "../replay/reviewPath";
import { rowId } from "./Replays";

/** One for each round that is kept. An open daily has no replay yet, but has a review. */
export function ReviewButtons({ game, judged }: { game: FinishedGame; judged: RoundAccuracy[] }) {
  const { code, you } = game;
  const rounds = game.sealed ? [game.round] : game.rounds;
  function label(round: number): string {
    const accuracy = judged.find((each) => each.code === code && each.round === round)?.accuracy;
    return accuracy === undefined
      ? t("Review of round {round}", { round })
      : t("Review round {round}: accuracy {accuracy}", { round, accuracy });
  }
  function open(round: number): void {
    const seats = game.kind === "together" ? seatsOfPeople(game.players) : [you];
    // So that Back finds this game unfolded.
    navigate(`history?game=${rowId(game)}`, { replace: true });
    navigate(reviewPath(code, round, seats));
  }
  if (!rounds.length) return null;
  return (
    <div class="replays reviews">
      {rounds.map((round) => (
        <Button key={round} onClick={() => open(round)}>
          {label(round)}
        </Button>
      ))}
    </div>
  );
}
