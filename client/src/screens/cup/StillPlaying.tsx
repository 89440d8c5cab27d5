import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { EYE } from "../../parts/controls/companyIcons";
import type { Followed } from "../../parts/cups/useCup";
import { tableName } from "../../parts/cups/words";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { CupView } from "../../protocol";
import { Question } from "./organising";
import "../../parts/records/rows.css";

export const namesAt = ({ standings }: CupView, number: number): string[] =>
  standings.flatMap(({ table, name }) => (table === number ? [name] : []));

export function StillPlaying({ cup, act }: { cup: CupView; act: Followed["act"] }) {
  const [doomed, setDoomed] = useState("");
  const title = t("{n, plural, one {# table is} other {# tables are}} still playing", {
    n: cup.playing,
  });
  // With only some of the players, a table would be listed with only some of its names.
  const tables = cup.standings.length < cup.players ? [] : cup.tables.filter((at) => at.playing);
  const ending = tables.find(({ code }) => code === doomed);
  return (
    <section class="paper panel stack" aria-label={title}>
      <h2>{title}</h2>
      {tables.length > 0 && (
        <ul class="rows">
          {tables.map(({ number, code }) => (
            <li key={code}>
              <span>
                <b>{tableName(number)}</b>
                <small>{listed(namesAt(cup, number))}</small>
              </span>
              <Button
                icon={EYE}
                aria-label={t("Watch table {number}", { number })}
                onClick={() => navigate(`r/${code}`)}
              />
              {cup.organising && (
                <Button
                  aria-label={t("End table {number}", { number })}
                  onClick={() => setDoomed(code)}
                >
                  {t("End", { context: "a button that stops a table's game" })}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {ending && (
        <Question
          title={t("End table {number}", { number: ending.number })}
          yes={t("End the match")}
          onYes={() => act("DELETE", `/tables/${ending.code}`)}
          onClose={() => setDoomed("")}
        >
          {t("Its players are placed as the game stands: by score, and then by cards left.")}
        </Question>
      )}
    </section>
  );
}
