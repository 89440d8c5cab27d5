import { CircleList } from "../../parts/circles/CircleList";
import { Button } from "../../parts/controls/Button";
import { lazy } from "../../parts/controls/lazy";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { loadDay } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import { useFreshAnswer } from "../../platform/net/useFreshAnswer";
import { navigate, route } from "../../platform/router";
import { Calendar } from "./Calendar";
import { NextDeal } from "./NextDeal";
import { OwnFigures } from "./OwnFigures";
import { Standings } from "./Standings";
import { Ticket } from "./Ticket";
import "./daily.css";

const LineScreen = lazy(async () => (await import("../replay/ReplayScreen")).LineScreen);

/** `/daily`, `/daily?date=2026-03-14`, and with `&show=par` or `fair` a line that wins it. */
export function DailyScreen() {
  const { query } = route.value;
  const date = query.get("date")?.trim() || "today";
  const line = query.get("show");
  if (line === "par" || line === "fair") return <LineScreen key={line} date={date} line={line} />;
  return <DayScreen date={date} />;
}

function DayScreen({ date }: { date: string }) {
  const asked = useFreshAnswer(() => loadDay(date), date);
  const day = asked.answer;
  if (!day) {
    return (
      <Unanswered title={t("Daily deal")} asked={asked}>
        <Button onClick={() => navigate("daily")}>{t("See today’s deal")}</Button>
      </Unanswered>
    );
  }
  return (
    <div class="daily-screen">
      <Page
        title={t("Daily deal")}
        tools={!day.isToday && <Button onClick={() => navigate("daily")}>{t("Today")}</Button>}
      >
        <div class="daily-columns">
          <div class="stack">
            <Ticket day={day} />
            <section class="paper panel stack" aria-label={t("Your results")}>
              <OwnFigures day={day} />
              <NextDeal day={day} onDue={asked.again} />
            </section>
          </div>
          <div class="stack">
            <section class="paper panel">
              <Standings day={day} />
            </section>
            <CircleList />
            <Calendar key={day.daily.date} history={day.history} chosen={day.daily.date} />
          </div>
        </div>
      </Page>
    </div>
  );
}
