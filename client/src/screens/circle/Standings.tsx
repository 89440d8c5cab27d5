import { Button } from "../../parts/controls/Button";
import { BACK, NEXT } from "../../parts/controls/icons";
import { FIRST_DATE } from "../../parts/daily/dates";
import { Avatar } from "../../parts/faces/Avatar";
import { formatDate, formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { CircleDay, CircleMember, CircleWeek } from "../../protocol";
import { playDaily } from "../../room/open";

const DAY_MS = 86_400_000;
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
const MARKS = { lost: "✕", playing: "…", unranked: "–", won: "✓" };

const after = (date: string, days: number) => Date.parse(date) + days * DAY_MS;
const iso = (ms: number) => new Date(ms).toISOString().slice(0, 10);
const written = (ms: number, options: Intl.DateTimeFormatOptions) =>
  formatDate(ms, { ...options, timeZone: "UTC" });
const signed = (turns: number) => (turns ? formatNumber(turns, { signDisplay: "always" }) : "±0");
const weekdayOfToday = ({ today, monday }: CircleWeek) =>
  (Date.parse(today) - Date.parse(monday)) / DAY_MS;

export const memberName = ({ name }: CircleMember): string => name ?? t("Somebody");

function inWords(day: CircleDay | null | undefined): string {
  if (!day) return t("Not played");
  if (day.outcome === "playing") return t("Still playing");
  if (day.outcome === "unranked") {
    return day.hinted ? t("Played with a hint") : t("Finished too late to be ranked");
  }
  if (!day.turns || !day.par) return t("Did not win");
  return t("Won in {n, plural, one {# turn} other {# turns}}. Par is {par}.", {
    n: day.turns,
    par: day.par,
  });
}

const mark = (day: CircleDay | null | undefined): string =>
  day?.turns && day.par ? signed(day.turns - day.par) : day ? MARKS[day.outcome] : "";

export function Today({ week }: { week: CircleWeek }) {
  const today = weekdayOfToday(week);
  if (!WEEKDAYS.includes(today)) return null;
  const rank = ({ days }: CircleMember) => days[today]?.turns ?? (days[today] ? 1e6 : 2e6);
  const own = week.members.find(({ id }) => id === week.you)?.days[today];
  return (
    <section class="paper panel stack" aria-label={t("Today")}>
      <h2>{t("Today")}</h2>
      {(!own || own.outcome === "playing") && (
        <Button kind="primary" onClick={() => playDaily("today")}>
          {t("Play today’s deal")}
        </Button>
      )}
      <ul class="rows">
        {[...week.members]
          .sort((a, b) => rank(a) - rank(b))
          .map((member) => (
            <li key={member.id}>
              <Avatar player={member} />
              <span>
                <b dir="auto">{memberName(member)}</b>
                <small>{inWords(member.days[today])}</small>
              </span>
              <b class="to-par" dir="ltr" aria-hidden="true">
                {mark(member.days[today])}
              </b>
            </li>
          ))}
      </ul>
    </section>
  );
}

export function Week({ week, show }: { week: CircleWeek; show: (date: string) => void }) {
  const { monday, members, you } = week;
  const title = t("Week of {date}", {
    date: written(after(monday, 0), { day: "numeric", month: "long" }),
  });
  const [earlier, later] = [iso(after(monday, -1)), iso(after(monday, 7))];
  return (
    <section class="paper panel stack circle-week" aria-label={title}>
      <header data-repeats>
        <Button
          icon={BACK}
          aria-label={t("The week before")}
          disabled={earlier < FIRST_DATE}
          onClick={() => show(earlier)}
        />
        <h2 aria-live="polite">{title}</h2>
        <Button
          icon={NEXT}
          aria-label={t("The week after")}
          disabled={later > week.today}
          onClick={() => show(later)}
        />
      </header>
      <table>
        <thead>
          <tr>
            <td />
            {WEEKDAYS.map((at) => (
              <th key={at} scope="col">
                <span aria-hidden="true">{written(after(monday, at), { weekday: "narrow" })}</span>
                <span class="spoken">{written(after(monday, at), { weekday: "long" })}</span>
              </th>
            ))}
            <th scope="col" class="total">
              {t("Wins")}
            </th>
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.id} class={member.id === you ? "own" : undefined}>
              <th scope="row">
                <span class="member">
                  <small>{member.place}</small>
                  <bdi>{memberName(member)}</bdi>
                </span>
              </th>
              {member.days.map((day, at) => (
                <td key={at}>
                  <span dir="ltr" aria-hidden="true">
                    {mark(day) || "·"}
                  </span>
                  <span class="spoken">{inWords(day)}</span>
                </td>
              ))}
              <td class="total">{member.wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {t("A number is a win, in turns over par. Most wins come first, then fewest turns.")}
      </p>
    </section>
  );
}
