import { Button } from "../../parts/controls/Button";
import { Unanswered } from "../../parts/controls/Unanswered";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate, route } from "../../platform/router";
import { playDaily } from "../../room/open";

/** `/?daily=1` deals today's at once, and `/?daily=2026-03-14` that date's. */
export function DailyNow() {
  const wanted = route.value.query.get("daily")?.trim() ?? "";
  const date = wanted.includes("-") ? wanted : "today";
  const asked = useAnswer(() => playDaily(date, { replace: true }), date);
  return (
    <Unanswered title={t("Daily deal")} asked={asked}>
      <Button onClick={() => navigate("daily")}>{t("See today’s deal")}</Button>
    </Unanswered>
  );
}
