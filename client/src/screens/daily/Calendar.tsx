import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { BACK, NEXT } from "../../parts/controls/icons";
import { count } from "../../parts/controls/text";
import {
  datesIn,
  FIRST_DATE,
  longDate,
  monthAfter,
  monthName,
  monthOf,
} from "../../parts/daily/dates";
import { dayPath } from "../../parts/daily/day";
import { navigate } from "../../platform/router";
import type { DailyHistory, DailyResult } from "../../protocol";
import "./calendar.css";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

function outcome(result: DailyResult | undefined) {
  if (result?.best) {
    const turns = `best ${count(result.best, "turn")}`;
    return result.solved
      ? { kind: "on-the-day", sign: `★${result.best}`, spoken: `won on the day, ${turns}` }
      : { kind: "later", sign: `✓${result.best}`, spoken: `won later, ${turns}` };
  }
  if (result?.ranked === "playing") return { kind: "tried", sign: "…", spoken: "unfinished" };
  if (result?.ranked) return { kind: "tried", sign: "×", spoken: "not won" };
  return null;
}

/** A month of dailies with the person's results. Any date up to today can be opened. */
export function Calendar({ history, chosen }: { history: DailyHistory; chosen: string }) {
  const [month, setMonth] = useState(monthOf(chosen));
  const results = new Map(history.results.map((result) => [result.date, result]));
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
    <section class="calendar paper panel" aria-label="Past dailies">
      <div class="calendar-head">
        {turn(-1, BACK, "Earlier month", FIRST_DATE)}
        <h2 aria-live="polite">{monthName(month)}</h2>
        {turn(1, NEXT, "Later month", history.today)}
      </div>
      <div class="calendar-days" aria-hidden="true">
        {WEEKDAYS.map((name) => (
          <small key={name}>{name}</small>
        ))}
      </div>
      <div class="calendar-days">
        {datesIn(month).map((date, at) => {
          const own = outcome(results.get(date));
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
              <span class="spoken">
                {own ? `${longDate(date)}: ${own.spoken}` : longDate(date)}
              </span>
              <span aria-hidden="true">{at + 1}</span>
              {own && <small aria-hidden="true">{own.sign}</small>}
            </button>
          );
        })}
      </div>
      <p class="calendar-key muted">
        ★ won on the day and ✓ won later, each with your fewest turns. × not won.
      </p>
    </section>
  );
}
