import { Button } from "../../parts/controls/Button";
import { openingTime } from "../../parts/daily/dates";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { FinishedGame } from "../../protocol";

export const rowId = ({ code, round }: FinishedGame): string => `${code}-${round}`;

function whyNone({ sealed, daily, at_ms, left, you }: FinishedGame): string {
  if (!sealed) {
    return left.includes(you)
      ? t("There is no replay of this game.")
      : t("This game’s replay is no longer kept.");
  }
  const time = openingTime(daily ?? new Date(at_ms).toISOString().slice(0, 10));
  return t("Others can still play this deal. Its replay opens {time}.", { time });
}

/** The ways into a finished game's rounds, each from the reader's own seat. */
export function Replays({ game }: { game: FinishedGame }) {
  const { code, rounds, you } = game;
  if (!rounds.length) return <p class="muted">{whyNone(game)}</p>;
  return (
    <div class="replays">
      {rounds.map((round) => (
        <Button
          key={round}
          onClick={() => navigate(`r/${code}/replay/${round}?seat=${you}&history=${rowId(game)}`)}
        >
          {rounds.length > 1 ? t("Watch round {round}", { round }) : t("Watch the replay")}
        </Button>
      ))}
    </div>
  );
}
