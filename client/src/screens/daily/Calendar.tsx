import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { BACK, NEXT } from "../../parts/controls/icons";
import {
  datesIn,
  FIRST_DATE,
  longDate,
  monthAfter,
  monthName,
  monthOf,
  weekdayLetters,
} from "../../parts/daily/dates";
import { dayPath } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { DailyHistory, DailyResult } from "../../protocol";
import "./calendar.css";

/** How a date went. One that is listed with no win is a loss. */
function outcome({ date: day, best, solved, unfinished }: DailyResult) {
  const date = longDate(day);
  if (best && solved) {
    const spoken = t("{date}: won on the day, best {best, plural, one {# turn} other {# turns}}", {
      date,
      best,
    });
    return { kind: "on-the-day", sign: `★${best}`, spoken };
  }
  if (best) {
    const spoken = t("{date}: won later, best {best, plural, one {# turn} other {# turns}}", {
      date,
      best,
    });
    return { kind: "later", sign: `✓${best}`, spoken };
  }
  return unfinished
    ? { kind: "tried", sign: "…", spoken: t("{date}: unfinished", { date }) }
    : { kind: "tried", sign: "×", spoken: t("{date}: not won", { date }) };
}

/** A month of dailies with the person's results. Any date up to today can be opened. */
export function Calendar({ history, chosen }: { history: DailyHistory; chosen: string }) {
  const [month, setMonth] = useState(monthOf(chosen));
  const results = new Map(history.results.map((result) => [result.date, outcome(result)]));
  const turn = (by: number, icon: string, label: string, last: string) => (
    <Button
      kind="quiet"
      icon={icon}
      aria-label={label}
      aria-disabled={month === monthOf(last)}
      onClick={() => month !== monthOf(last) && setMonth(monthAfter(month, by))}
    />
  );
  return (
    <section class="calendar paper panel" aria-label={t("Past dailies")}>
      <div class="calendar-head" data-repeats>
        {turn(-1, BACK, t("Earlier month"), FIRST_DATE)}
        <h2 aria-live="polite">{monthName(month)}</h2>
        {turn(1, NEXT, t("Later month"), history.today)}
      </div>
      <div class="calendar-days" aria-hidden="true">
        {weekdayLetters().map((name, at) => (
          <small key={at}>{name}</small>
        ))}
      </div>
      <div class="calendar-days">
        {datesIn(month).map((date, at) => {
          const own = results.get(date);
          return (
            <button
              key={date}
              type="button"
              class={classes(own?.kind, date === chosen && "chosen")}
              style={at ? undefined : { gridColumnStart: new Date(date).getUTCDay() || 7 }}
              disabled={date > history.today}
              aria-current={date === history.today ? "date" : undefined}
              onClick={() => navigate(date === history.today ? "daily" : dayPath(date))}
            >
              <span class="spoken">{own?.spoken ?? longDate(date)}</span>
              <span aria-hidden="true">{at + 1}</span>
              {own && <small aria-hidden="true">{own.sign}</small>}
            </button>
          );
        })}
      </div>
      <p class="calendar-key muted">
        {t("★ won on the day and ✓ won later, each with your fewest turns. × not won.")}
      </p>
    </section>
  );
}
