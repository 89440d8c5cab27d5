import { useEffect, useRef } from "preact/hooks";
import { Card, CardBack } from "../../parts/cards/Card";
import { WILD } from "../../parts/cards/powers";
import { Button } from "../../parts/controls/Button";
import { PLAY } from "../../parts/controls/icons";
import { longDate, openingTime } from "../../parts/daily/dates";
import type { Day } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { playDaily } from "../../room/open";
import { LineButtons } from "./LineButtons";
import { ShareButton } from "./ShareButton";
import { bestAttempt, standing } from "./words";

function playLabel({ own, isToday }: Day): string {
  if (own?.unfinished) return t("Continue your attempt");
  if (!isToday) return t("Play from the archive");
  return own?.ranked ? t("Try again") : t("Play today’s deal");
}

/** A date's deal, and the way in. */
export function Ticket({ day }: { day: Day }) {
  const { daily, own, isToday } = day;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(daily.date);
  useEffect(() => {
    // A date picked in the calendar changes what is far above it.
    if (shown.current !== daily.date) heading.current?.focus();
    shown.current = daily.date;
  }, [daily.date]);
  const attempt = bestAttempt(own);
  return (
    <section class="ticket paper">
      <div class={isToday ? "ticket-head" : "ticket-head archive"}>
        <div class="ticket-cards">
          <CardBack />
          <CardBack />
          <Card card="8H" power={WILD} />
        </div>
        <div>
          <b class="ticket-kind">{isToday ? t("Today") : t("Archive")}</b>
          <h2 ref={heading} tabIndex={-1}>
            {t("Daily #{number}", { number: daily.number })}
          </h2>
          <time dateTime={daily.date}>{longDate(daily.date)}</time>
        </div>
        <p class="ticket-par">
          {t("Par")} <b>{daily.par}</b>
        </p>
      </div>
      <div class="ticket-body stack">
        <p class="muted">
          {t(
            "Everyone gets the same cards against Nova and Juno. Go out in as few turns as you can: {par} is the fewest possible.",
            { par: daily.par },
          )}
        </p>
        <p class="ticket-standing">{standing(day)}</p>
        <div class="daily-actions">
          <Button
            kind="primary"
            icon={PLAY}
            onClick={() => playDaily(isToday ? "today" : daily.date)}
          >
            {playLabel(day)}
          </Button>
          {attempt && <ShareButton day={day} attempt={attempt} />}
          <LineButtons daily={daily} />
          {daily.seed && own?.room && (
            <Button onClick={() => navigate(`r/${own.room}/replay/1?daily=${daily.date}`)}>
              {t("Watch my attempt")}
            </Button>
          )}
        </div>
        {!daily.par_line && (
          <p class="muted">
            {t("The line that makes par stays secret until {time}.", {
              time: openingTime(daily.date),
            })}
          </p>
        )}
      </div>
    </section>
  );
}
