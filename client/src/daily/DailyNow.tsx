import { navigate, route } from "../app/router";
import { useAnswer } from "../net/useAnswer";
import { Button } from "../ui/Button";
import { Unanswered } from "../ui/Unanswered";
import { playDaily } from "./day";

/** `/?daily=1` deals today's at once, and `/?daily=2026-03-14` that date's. */
export function DailyNow() {
  const wanted = route.value.query.get("daily")?.trim() ?? "";
  const date = wanted.includes("-") ? wanted : "today";
  const asked = useAnswer(() => playDaily(date, { replace: true }), date);
  return (
    <Unanswered title="Daily deal" asked={asked}>
      <Button onClick={() => navigate("daily")}>See today’s deal</Button>
    </Unanswered>
  );
}
