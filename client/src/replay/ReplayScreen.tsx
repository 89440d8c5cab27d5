import { longDate } from "../daily/dates";
import { dayPath } from "../daily/day";
import { openGame } from "../device/openGame";
import { get } from "../net/http";
import { useAnswer } from "../net/useAnswer";
import type { Replay } from "../protocol";
import { Unanswered } from "../ui/Unanswered";
import { DownloadButton, type Round, recordPath } from "./DownloadButton";
import { Viewer } from "./Viewer";

const useReplay = (path: string) => useAnswer(() => get<Replay>(`${path}/replay`), path);

/** `/r/{code}/replay/{round}`. */
export function ReplayScreen({ code, round }: Round) {
  const asked = useReplay(recordPath({ code, round }));
  if (!asked.answer) return <Unanswered title="Replay" asked={asked} />;
  const back = openGame.value?.code === code ? `r/${code}` : "";
  return (
    <Viewer replay={asked.answer} title={`Replay of round ${round}`} back={back}>
      <DownloadButton code={code} round={round} />
    </Viewer>
  );
}

/** A past daily's shortest win, which plays by itself. */
export function ParScreen({ date }: { date: string }) {
  const asked = useReplay(`api/daily/${encodeURIComponent(date)}`);
  if (!asked.answer) return <Unanswered title="Par" asked={asked} />;
  const par = asked.answer.frames.at(-1)?.turns[0];
  return (
    <Viewer replay={asked.answer} title={`Par in ${par} turns`} back={dayPath(date)} autoplay>
      <p class="muted">
        The shortest win for {longDate(date)}. It was found with every card known, so it may take
        chances that no player would.
      </p>
    </Viewer>
  );
}
