import { classes } from "../../parts/controls/classes";
import { count } from "../../parts/controls/text";
import type { Day } from "../../parts/daily/day";
import type { Daily } from "../../protocol";
import "./standings.css";

/** Where each bar starts, in turns over par. Wins thin out, so the later bars are wider. */
const OVER_PAR = [0, 1, 2, 3, 5, 8, 13];

interface Bar {
  label: string;
  spoken: string;
  players: number;
  yours: boolean;
}

function bars({ daily, own }: Day): Bar[] {
  const wins = OVER_PAR.map((over, at) => {
    const least = daily.par + over;
    const most = daily.par + (OVER_PAR[at + 1] ?? Infinity) - 1;
    const within = (turns: number) => least <= turns && turns <= most;
    const range = (to: string, orMore: string) =>
      `${least}${most === least ? "" : most === Infinity ? orMore : to + most}`;
    return {
      label: over ? range("–", "+") : "Par",
      spoken: `${range(" to ", " or more")} turns${over ? "" : " (par)"}`,
      players: daily.histogram.reduce((sum, row) => sum + (within(row.turns) ? row.players : 0), 0),
      yours: within(own?.turns ?? 0),
    };
  });
  const players = daily.players - daily.won;
  return [...wins, { label: "Lost", spoken: "Lost", players, yours: own?.ranked === "lost" }];
}

function summary({ players, won, histogram: [best] }: Daily): string {
  const share = `${won} of ${players} won (${Math.round((100 * won) / players)}%)`;
  return best ? `${share}, the best in ${best.turns} turns.` : `${share}.`;
}

/** Everyone's ranked attempts, by the turns they took. */
export function Standings({ day }: { day: Day }) {
  const shown = bars(day);
  const tallest = Math.max(...shown.map(({ players }) => players));
  return (
    <div class="standings">
      <h3>Everyone’s first attempt, in turns</h3>
      <p class="muted">
        {tallest ? summary(day.daily) : `No ranked results${day.isToday ? " yet" : ""}.`}
      </p>
      {tallest > 0 && (
        <ol class="histogram">
          {shown.map(({ label, spoken, players, yours }) => (
            <li key={label} class={classes(yours && "yours")}>
              <span class="spoken">
                {spoken}: {count(players, "player")}
                {yours && ", you among them"}
              </span>
              <span class="histogram-column" aria-hidden="true">
                {yours && <b>You</b>}
                {players > 0 && players.toLocaleString("en", { notation: "compact" })}
                <i style={{ "--share": players / tallest }} />
                {label}
              </span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
