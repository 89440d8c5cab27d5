import { Button } from "../../parts/controls/Button";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { FinishedGame, RoundAccuracy } from "../../protocol";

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
  if (!rounds.length) return null;
  return (
    <div class="replays reviews">
      {rounds.map((round) => (
        <Button key={round} onClick={() => navigate(`r/${code}/review/${round}?seat=${you}`)}>
          {label(round)}
        </Button>
      ))}
    </div>
  );
}
