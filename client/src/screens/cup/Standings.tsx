import { Button } from "../../parts/controls/Button";
import { PENCIL } from "../../parts/controls/companyIcons";
import { tableName } from "../../parts/cups/words";
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { CupStanding, CupView } from "../../protocol";
import "../../parts/records/rows.css";

interface Props {
  cup: CupView;
  showAll: () => void;
  /** For the organiser, who can do things to a player. */
  choose: false | ((id: number) => void);
}

/** Until a table has finished, there is only a list of who has come. */
export const hasResults = (cup: CupView): boolean => cup.standings.some(({ played }) => played);

export function Standings({ cup, showAll, choose }: Props) {
  const scored = hasResults(cup);
  const title = scored ? t("Standings") : t("Players");
  const inPlay = new Set(cup.tables.flatMap(({ number, playing }) => (playing ? [number] : [])));
  function lineOf({ gone, table, played, wins }: CupStanding): string {
    if (gone) return t("No longer in the cup");
    if (table && inPlay.has(table)) return `${t("Still playing")} · ${tableName(table)}`;
    return played ? t("Won {wins} of {played}", { wins, played }) : "";
  }
  return (
    <section class="paper panel stack" aria-label={title}>
      <h2>{title}</h2>
      <ol class="rows cup-rows">
        {cup.standings.map((row) => (
          <li key={row.id} class={row.id === cup.you ? "own" : undefined}>
            {scored && <i>{formatNumber(row.place)}</i>}
            <span>
              <b>
                <bdi>{row.name}</bdi>
              </b>
              <small>{lineOf(row)}</small>
            </span>
            {scored && <strong>{formatNumber(row.points)}</strong>}
            {choose && (
              <Button
                kind="quiet"
                icon={PENCIL}
                aria-label={t("Change or remove {name}", { name: row.name })}
                onClick={() => choose(row.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {cup.standings.length < cup.players && (
        <Button onClick={showAll}>{t("Show everybody")}</Button>
      )}
      <details class="more">
        <summary>{t("How points are given")}</summary>
        <p class="muted">
          {t(
            "First at a table gets 12 points and last gets none, in even steps. After the winner, places go by score and then by cards left. Whoever misses a round or leaves it gets none.",
          )}{" "}
          {t("Equal points go by tables won, and then by the opponents’ average points.")}
        </p>
      </details>
    </section>
  );
}
