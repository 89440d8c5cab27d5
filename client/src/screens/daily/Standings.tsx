import { classes } from "../../parts/controls/classes";
import type { Day } from "../../parts/daily/day";
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import "./standings.css";

/** Where each bar starts, in turns over par. Wins thin out, so the later bars are wider. */
const OVER_PAR = [0, 1, 2, 3, 5, 8, 13];

interface Bar {
  label: string;
  spoken: string;
  players: number;
  yours: boolean;
}

function named(least: number, most: number, par: number): Pick<Bar, "label" | "spoken"> {
  if (least === par) {
    return {
      label: t("Par"),
      spoken: t("{par, plural, one {# turn} other {# turns}} (par)", { par }),
    };
  }
  if (most === least) {
    return {
      label: `${least}`,
      spoken: t("{turns, plural, one {# turn} other {# turns}}", { turns: least }),
    };
  }
  return most === Infinity
    ? { label: `${least}+`, spoken: t("Turns: {least} or more", { least }) }
    : { label: `${least}–${most}`, spoken: t("Turns: {least} to {most}", { least, most }) };
}

function bars({ daily, own }: Day): Bar[] {
  const wins = OVER_PAR.map((over, at) => {
    const least = daily.par + over;
    const most = daily.par + (OVER_PAR[at + 1] ?? Infinity) - 1;
    const within = (turns: number) => least <= turns && turns <= most;
    return {
      ...named(least, most, daily.par),
      players: daily.histogram.reduce((sum, row) => sum + (within(row.turns) ? row.players : 0), 0),
      yours: within(own?.turns ?? 0),
    };
  });
  const lost = t("Lost", { context: "label of a chart's bar: the players who lost; very short" });
  const yours = !own?.unfinished && (own?.ranked === "lost" || own?.ranked === "unranked");
  return [...wins, { label: lost, spoken: lost, players: daily.players - daily.won, yours }];
}

function summary({ daily, isToday }: Day): string {
  const { players, won } = daily;
  if (!players) return isToday ? t("No ranked results yet.") : t("No ranked results.");
  const share = formatNumber(won / players, { style: "percent" });
  const turns = daily.histogram[0]?.turns;
  return turns
    ? t(
        "{won} of {players} won ({share}), the best in {turns, plural, one {# turn} other {# turns}}.",
        { won, players, share, turns },
      )
    : t("Nobody has a ranked win.");
}

/** Everyone's ranked attempts, by the turns they took. */
export function Standings({ day }: { day: Day }) {
  const shown = bars(day);
  const tallest = Math.max(...shown.map(({ players }) => players));
  return (
    <div class="standings">
      <h3>{t("Everyone’s first attempt, in turns")}</h3>
      <p class="muted">{summary(day)}</p>
      {tallest > 0 && (
        <ol class="histogram">
          {shown.map(({ label, spoken, players, yours }) => (
            <li key={label} class={classes(yours && "yours")}>
              <span class="spoken">
                {yours
                  ? t(
                      "{result}: {players, plural, one {# player} other {# players}}, you among them",
                      { result: spoken, players },
                    )
                  : t("{result}: {players, plural, one {# player} other {# players}}", {
                      result: spoken,
                      players,
                    })}
              </span>
              <span class="histogram-column" aria-hidden="true">
                {yours && <b>{t("You")}</b>}
                {players > 0 && formatNumber(players, { notation: "compact" })}
                <i style={{ "--share": players / tallest }} />
                <bdi>{label}</bdi>
              </span>
            </li>
          ))}
        </ol>
      )}
      <p class="standings-note muted">
        {t(
          "A win with a hint counts with the losses. The standings are friendly, not proof: anybody can rehearse a deal in a private window.",
        )}
      </p>
    </div>
  );
}
