import { useState } from "preact/hooks";
import { NewCupSheet } from "../../parts/club/NewCupSheet";
import { Button } from "../../parts/controls/Button";
import { PEOPLE, TROPHY } from "../../parts/controls/icons";
import { formatDate, formatNumber, listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { get, post } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { RoomCreated, Season as SeasonView } from "../../protocol";

const monthName = (month: string) =>
  formatDate(Date.parse(`${month}-15`), { month: "long", year: "numeric" });

/** The matches that members have played together, and the ways to play more. */
export function Season({ circle }: { circle: string }) {
  const [making, setMaking] = useState(false);
  const path = `api/circles/${circle}`;
  const { answer: season, failure } = useAnswer(() => get<SeasonView>(`${path}/season`), path);
  async function openTable() {
    navigate(`r/${(await post<RoomCreated>(`${path}/tables`)).code}`);
  }
  return (
    <section class="paper panel stack" aria-label={t("Matches together")}>
      <h2>{t("Matches together")}</h2>
      {failure && <p class="problem">{failure.message}</p>}
      {season && <Month season={season} />}
      <Button icon={PEOPLE} onClick={openTable}>
        {t("Open a table for the circle")}
      </Button>
      <Button icon={TROPHY} onClick={() => setMaking(true)}>
        {t("Open a cup for the circle")}
      </Button>
      <p class="muted">{t("Members see it on their home screen.")}</p>
      {making && <NewCupSheet circle={circle} onClose={() => setMaking(false)} />}
    </section>
  );
}

function Month({ season: { month, standings, winners } }: { season: SeasonView }) {
  return (
    <>
      <h3>{monthName(month)}</h3>
      {standings.length > 0 && (
        <ol class="rows">
          {standings.map(({ place, name, wins, played, you }, at) => (
            <li key={at} aria-current={you}>
              {formatNumber(place)}
              <span>
                <b dir="auto">{name ?? t("Somebody")}</b>
                <small>{t("Won {wins} of {played}", { wins, played })}</small>
              </span>
              <b class="to-par" aria-hidden="true">
                {formatNumber(wins)}
              </b>
            </li>
          ))}
        </ol>
      )}
      <p class="muted">
        {t("A match counts if two members play in it. Most wins come first, then fewest matches.")}
      </p>
      {winners.length > 0 && (
        <details class="more">
          <summary>{t("Past winners")}</summary>
          <ul class="rows">
            {winners.map(({ month, names }) => (
              <li key={month}>
                <span>
                  <b>{listed(names.map((name) => name ?? t("Somebody")))}</b>
                  <small>{monthName(month)}</small>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
