import { Unanswered } from "../../parts/controls/Unanswered";
import { longDate } from "../../parts/daily/dates";
import { dayPath, type Line } from "../../parts/daily/day";
import { openGame } from "../../platform/device/openGame";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { route } from "../../platform/router";
import type { Replay } from "../../protocol";
import { type Round, recordPath } from "./DownloadButton";
import { ReviewScreen } from "./ReviewScreen";
import { Sharing } from "./Sharing";
import { Viewer } from "./Viewer";

const useReplay = (path: string) => useAnswer(() => get<Replay>(path), path);

/** The calendar gives its date as `?daily=`, and History its row as `?history=`. */
function wayBack(code: string): string {
  const { query } = route.value;
  const [date, row] = [query.get("daily"), query.get("history")];
  if (date) return dayPath(date);
  if (row) return `history?game=${encodeURIComponent(row)}`;
  return openGame.value?.code === code ? `r/${code}` : "";
}

/** `/r/{code}/replay/{round}` and `/r/{code}/review/{round}`. */
export const ReplayScreen = (round: Round) =>
  route.value.path.includes("/review") ? <ReviewScreen {...round} /> : <Replaying {...round} />;

function Replaying({ code, round }: Round) {
  const asked = useReplay(`${recordPath({ code, round })}/replay`);
  if (!asked.answer) return <Unanswered title={t("Replay")} asked={asked} />;
  const date = route.value.query.get("daily");
  return (
    <Viewer
      replay={asked.answer}
      title={date ? t("Your first attempt") : t("Replay of round {round}", { round })}
      back={wayBack(code)}
      round={{ code, round }}
    >
      <Sharing code={code} round={round} />
    </Viewer>
  );
}

/** A line that wins a past daily, which plays by itself. */
export function LineScreen({ date, line }: { date: string; line: Line }) {
  const asked = useReplay(`api/daily/${encodeURIComponent(date)}/replay?line=${line}`);
  if (!asked.answer) return <Unanswered title={t("Replay")} asked={asked} />;
  const n = asked.answer.frames.at(-1)?.turns[0] ?? 0;
  const [title, about] =
    line === "par"
      ? [
          t("Par in {n, plural, one {# turn} other {# turns}}", { n }),
          t(
            "The shortest win for {date}. It was found with every card known, so it may take chances that no player would.",
            { date: longDate(date) },
          ),
        ]
      : [
          t("Expert wins in {n, plural, one {# turn} other {# turns}}", { n }),
          t("How Expert wins the deal for {date}, seeing only what you could see.", {
            date: longDate(date),
          }),
        ];
  return (
    <Viewer replay={asked.answer} title={title} back={dayPath(date)}>
      <p class="muted">{about}</p>
    </Viewer>
  );
}
