import { useEffect } from "preact/hooks";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { Ban } from "../../parts/online/Ban";
import { Contact } from "../../parts/online/Contact";
import { t } from "../../platform/language/words";
import { post, RequestFailed } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { RoomCreated } from "../../protocol";
import { useCountdown } from "./useCountdown";
import { wish } from "./wish";

/** Asks for a table, and gives way to it. */
export function Seeking() {
  const asked = useAnswer(() => post<RoomCreated>("api/matches", wish.value), "");
  const problem = asked.failure instanceof RequestFailed ? asked.failure.problem : undefined;
  const waitMs =
    problem?.cause === "left_often" ? Number(problem.values?.retry_after_s) * 1000 : null;
  const n = useCountdown(waitMs);
  useEffect(() => {
    if (asked.answer) navigate(`r/${asked.answer.code}`, { replace: true });
  }, [asked.answer]);
  useEffect(() => {
    if (n === 0) asked.again();
  }, [n]);
  if (n === null) {
    return (
      <Unanswered title={t("Play online")} asked={asked}>
        {problem?.cause === "banned" && <Ban />}
        <Contact />
      </Unanswered>
    );
  }
  return (
    <Page title={t("Play online")}>
      <div class="paper panel stack">
        <p>{t("You have left several matches today, so there is a short wait.")}</p>
        <p role="timer">{t("Looking for a game in {n} s.", { n })}</p>
      </div>
    </Page>
  );
}
