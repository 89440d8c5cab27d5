import { Button } from "../../parts/controls/Button";
import { SHARE } from "../../parts/controls/icons";
import { Unanswered } from "../../parts/controls/Unanswered";
import { longDate } from "../../parts/daily/dates";
import { dayPath } from "../../parts/daily/day";
import { openGame } from "../../platform/device/openGame";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { copy } from "../../platform/notices/share";
import { route } from "../../platform/router";
import type { Replay } from "../../protocol";
import { DownloadButton, type Round, recordPath } from "./DownloadButton";
import { Viewer } from "./Viewer";

const LINK_COPIED = "Copied. It opens for anyone who may see this table.";

const useReplay = (path: string) => useAnswer(() => get<Replay>(`${path}/replay`), path);

/** `/r/{code}/replay/{round}`, with `?daily=` its date when it is opened from the calendar. */
export function ReplayScreen({ code, round }: Round) {
  const asked = useReplay(recordPath({ code, round }));
  if (!asked.answer) return <Unanswered title="Replay" asked={asked} />;
  const date = route.value.query.get("daily");
  const back = date ? dayPath(date) : openGame.value?.code === code ? `r/${code}` : "";
  return (
    <Viewer
      replay={asked.answer}
      title={date ? "Your first attempt" : `Replay of round ${round}`}
      back={back}
    >
      <div class="replay-keep row">
        <Button icon={SHARE} onClick={() => copy(location.href, LINK_COPIED)}>
          Copy link
        </Button>
        <DownloadButton code={code} round={round} />
      </div>
    </Viewer>
  );
}

/** A past daily's shortest win, which plays by itself. */
export function ParScreen({ date }: { date: string }) {
  const asked = useReplay(`api/daily/${encodeURIComponent(date)}`);
  if (!asked.answer) return <Unanswered title="Par" asked={asked} />;
  const par = asked.answer.frames.at(-1)?.turns[0];
  return (
    <Viewer replay={asked.answer} title={`Par in ${par} turns`} back={dayPath(date)} par>
      <p class="muted">
        The shortest win for {longDate(date)}. It was found with every card known, so it may take
        chances that no player would.
      </p>
    </Viewer>
  );
}
