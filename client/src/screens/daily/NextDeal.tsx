import { useEffect, useState } from "preact/hooks";
import { duration, nextDealTime } from "../../parts/daily/dates";
import type { Day } from "../../parts/daily/day";
import { rich } from "../../platform/language/words";

const TICK_MS = 1000;

/** Counts down by the wall clock, which unlike a timer runs on while a phone sleeps. */
export function NextDeal({ day, onDue }: { day: Day; onDue: () => void }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const due = now >= day.nextDealAt;
  useEffect(() => {
    if (due) onDue();
  }, [due]);
  return (
    <p class="next-deal muted">
      {rich("Next deal in <b>{wait}</b>, at {time} your time", {
        wait: duration(Math.min(day.nextDealAt - now, day.daily.next_deal_ms)),
        time: nextDealTime(day.history.today),
        b: (x) => <b>{x}</b>,
      })}
    </p>
  );
}
