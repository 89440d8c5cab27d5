import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { SHARE } from "../../parts/controls/icons";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { NameForm } from "../../parts/forms/forms";
import { Address } from "../../parts/invite/Code";
import { playerName } from "../../platform/device/identity";
import { t } from "../../platform/language/words";
import { call, get, post } from "../../platform/net/http";
import { useFreshAnswer } from "../../platform/net/useFreshAnswer";
import { share } from "../../platform/notices/share";
import { sync, syncSoon } from "../../platform/profile/sync";
import { navigate } from "../../platform/router";
import type { Circle, CircleWeek } from "../../protocol";
import { Members } from "./Members";
import { Season } from "./Season";
import { Today, Week } from "./Standings";
import "../../parts/records/rows.css";
import "./circle.css";

/** `/c/CODE`: an invitation, or for a member the standings. Opening it joins nobody. */
export function CircleScreen({ code }: { code: string }) {
  const week = useSignal("today");
  const path = `api/circles/${code}`;
  const asked = useFreshAnswer(async () => {
    // The others know a member by the profile's name.
    if (playerName.peek()) await syncSoon();
    return get<Circle>(`${path}?week=${week.value}`);
  }, week.value);
  const circle = asked.answer;
  if (!circle) return <Unanswered title={t("Circle")} asked={asked} />;

  async function join() {
    await sync();
    await post(`${path}/members`);
    asked.again();
  }
  async function remove(member: string) {
    await call("DELETE", `${path}/members/${member}`);
    if (member === circle?.week?.you) navigate("daily", { replace: true });
    else asked.again();
  }
  const isNamed = (shown: CircleWeek) => shown.members.some((m) => m.id === shown.you && m.name);
  if (!circle.week || !isNamed(circle.week)) return <Invitation circle={circle} join={join} />;
  return (
    <Page title={circle.name}>
      <Today week={circle.week} />
      <Week week={circle.week} show={(date) => (week.value = date)} />
      <Season circle={circle.code} />
      <section class="paper panel stack" aria-label={t("Invite")}>
        <p>{t("Anybody with this link can join.")}</p>
        <Address link={circle.url} />
        <Button icon={SHARE} onClick={() => share(circle.url, t("Link copied."))}>
          {t("Share the link")}
        </Button>
        <Members week={circle.week} remove={remove} />
      </section>
    </Page>
  );
}

function Invitation({ circle, join }: { circle: Circle; join: () => Promise<void> }) {
  return (
    <Page title={circle.name}>
      <div class="paper panel stack">
        <p>
          {t(
            "This circle compares the daily deal and the matches that you play together. Its members see your name, face and results. Nobody sees your cards.",
          )}
        </p>
        <p class="muted">
          {t("{n, plural, one {# member} other {# members}}", { n: circle.size })}
        </p>
        <NameForm action={circle.week ? t("Save") : t("Join the circle")} onNamed={join} />
      </div>
    </Page>
  );
}
