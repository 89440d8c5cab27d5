import { useEffect, useRef } from "preact/hooks";
import { Card, CardBack } from "../../parts/cards/Card";
import { Button } from "../../parts/controls/Button";
import { BULB, PLAY } from "../../parts/controls/icons";
import { longDate, openingTime } from "../../parts/daily/dates";
import { type Day, playDaily, showPar } from "../../parts/daily/day";
import { navigate } from "../../platform/router";
import { ShareButton } from "./ShareButton";
import { shareText, standing } from "./words";

function playLabel({ own, isToday }: Day): string {
  if (own?.ranked === "playing") return "Continue your attempt";
  if (!isToday) return "Play from the archive";
  return own?.ranked ? "Try again" : "Play today’s deal";
}

/** The ranked result if there is one, or else the best win. */
function toShare(day: Day): string | null {
  const { own } = day;
  if (own?.ranked === "won") return shareText(day, own.turns, "ranked");
  if (own?.best && own.ranked === "unranked") return shareText(day, own.best, "late");
  if (own?.best) return shareText(day, own.best, own.solved ? "retry" : "archive");
  return own?.ranked === "lost" ? shareText(day, null, "ranked") : null;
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
  const text = toShare(day);
  return (
    <section class="ticket paper">
      <div class={isToday ? "ticket-head" : "ticket-head archive"}>
        <div class="ticket-cards">
          <CardBack />
          <CardBack />
          <Card card="8H" />
        </div>
        <div>
          <b class="ticket-kind">{isToday ? "Today" : "Archive"}</b>
          <h2 ref={heading} tabIndex={-1}>
            Daily #{daily.number}
          </h2>
          <time dateTime={daily.date}>{longDate(daily.date)}</time>
        </div>
        <p class="ticket-par">
          Par <b>{daily.par}</b>
        </p>
      </div>
      <div class="ticket-body stack">
        <p class="muted">
          Everyone gets the same cards against Nova and Juno. Go out in as few turns as you can:{" "}
          {daily.par} is the fewest possible.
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
          {text && <ShareButton text={text} />}
          {daily.par_line && (
            <Button icon={BULB} onClick={() => showPar(daily.date)}>
              Show me par
            </Button>
          )}
          {daily.seed && own?.room && (
            <Button onClick={() => navigate(`r/${own.room}/replay/1?daily=${daily.date}`)}>
              Watch my attempt
            </Button>
          )}
        </div>
        {!daily.par_line && (
          <p class="muted">The line that makes par stays secret until {openingTime(daily.date)}.</p>
        )}
      </div>
    </section>
  );
}
