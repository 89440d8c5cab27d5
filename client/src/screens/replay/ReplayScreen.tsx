import { Unanswered } from "../../parts/controls/Unanswered";
import { longDate } from "../../parts/daily/dates";
import { dayPath } from "../../parts/daily/day";
import { openGame } from "../../platform/device/openGame";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { route } from "../../platform/router";
import type { Replay } from "../../protocol";
import { type Round, recordPath } from "./DownloadButton";
import { Sharing } from "./Sharing";
import { Viewer } from "./Viewer";

const useReplay = (path: string) => useAnswer(() => get<Replay>(`${path}/replay`), path);

/** The calendar gives its date as `?daily=`, and History its row as `?history=`. */
function wayBack(code: string): string {
  const { query } = route.value;
  const [date, row] = [query.get("daily"), query.get("history")];
  if (date) return dayPath(date);
  if (row) return `history?game=${encodeURIComponent(row)}`;
  return openGame.value?.code === code ? `r/${code}` : "";
}

/** `/r/{code}/replay/{round}`. */
export function ReplayScreen({ code, round }: Round) {
  const asked = useReplay(recordPath({ code, round }));
  if (!asked.answer) return <Unanswered title={t("Replay")} asked={asked} />;
  const date = route.value.query.get("daily");
  return (
    <Viewer
      replay={asked.answer}
      title={date ? t("Your first attempt") : t("Replay of round {round}", { round })}
      back={wayBack(code)}
    >
      <Sharing code={code} round={round} />
    </Viewer>
  );
}

/** A past daily's shortest win, which plays by itself. */
export function ParScreen({ date }: { date: string }) {
  const asked = useReplay(`api/daily/${encodeURIComponent(date)}`);
  if (!asked.answer) return <Unanswered title={t("Par")} asked={asked} />;
  const n = asked.answer.frames.at(-1)?.turns[0] ?? 0;
  return (
    <Viewer
      replay={asked.answer}
      title={t("Par in {n, plural, one {# turn} other {# turns}}", { n })}
      back={dayPath(date)}
      par
    >
      <p class="muted">
        {t(
          "The shortest win for {date}. It was found with every card known, so it may take chances that no player would.",
          { date: longDate(date) },
        )}
      </p>
    </Viewer>
  );
}
