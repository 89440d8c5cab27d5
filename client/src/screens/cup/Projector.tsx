import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { CLOSE } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { useCup } from "../../parts/cups/useCup";
import { playerCount, stageOf, tableName } from "../../parts/cups/words";
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { CupView } from "../../protocol";
import { FullScreen, useStayingAwake } from "../tv/screen";
import { JoinCard } from "./JoinCard";
import { Podium } from "./Podium";
import { hasResults } from "./Standings";
import { namesAt } from "./StillPlaying";
import "./cup.css";
import "./projector.css";

const PAGE_MS = 8000;
const ROWS_ON_A_PAGE = 14;
const NAMES_ON_A_PAGE = 56;
/** Of a column of tables, with a line for each one's heading. */
const LINES_ON_A_PAGE = 15;
const COLUMNS_OF_TABLES = 3;

/** `/cup/CODE/tv`: the cup for a screen that everybody can see. */
export function Projector({ code }: { code: string }) {
  const followed = useCup(code, true);
  const { answer: cup, failure } = followed;
  useTitle(cup?.name ?? null);
  useStayingAwake();
  if (!cup) return <Unanswered title={t("Cup")} asked={followed} />;
  return (
    <main class="projector felt">
      <header>
        <h1 dir="auto">{cup.name}</h1>
        <p role="status">{failure?.message ?? stageOf(cup)}</p>
        <FullScreen />
        <Button icon={CLOSE} aria-label={t("Close")} onClick={() => navigate(`cup/${code}`)} />
      </header>
      <div>
        {cup.phase === "over" ? (
          <Podium cup={cup} />
        ) : (
          <section class="paper panel" aria-label={t("Join")}>
            <JoinCard cup={cup} />
          </section>
        )}
        {cup.phase === "playing" && <Tables cup={cup} />}
        {/* A round's end starts again from the leaders. */}
        {hasResults(cup) ? (
          <Table key={cup.phase} cup={cup} />
        ) : (
          cup.phase === "between" && <Arrivals cup={cup} />
        )}
      </div>
    </main>
  );
}

/** What is too long for the screen is shown a page at a time, round and round. */
function usePage<Item>(items: Item[], size: number): Item[] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((turned) => turned + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const page = turns % Math.max(1, Math.ceil(items.length / size));
  return items.slice(page * size, (page + 1) * size);
}

function Arrivals({ cup }: { cup: CupView }) {
  const rows = usePage([...cup.standings].reverse(), NAMES_ON_A_PAGE);
  return (
    <section class="projector-arrivals" aria-label={t("Players")}>
      <h2>{playerCount(cup.players)}</h2>
      <ul>
        {rows.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tables({ cup }: { cup: CupView }) {
  const size = COLUMNS_OF_TABLES * Math.floor(LINES_ON_A_PAGE / (cup.seats + 1));
  return (
    <section class="projector-tables" aria-label={t("Who sits where")}>
      <h2>{t("Who sits where")}</h2>
      <div>
        {usePage(cup.tables, size).map(({ number, code, playing }) => (
          <button
            key={code}
            type="button"
            class={classes(!playing && "finished")}
            disabled={!playing}
            onClick={() => navigate(`r/${code}/tv`)}
          >
            <b>
              {tableName(number)} {!playing && "✓"}
            </b>
            {namesAt(cup, number).map((name) => (
              <bdi key={name}>{name}</bdi>
            ))}
          </button>
        ))}
      </div>
    </section>
  );
}

function Table({ cup }: { cup: CupView }) {
  return (
    <section class="projector-standings" aria-label={t("Standings")}>
      <h2>{t("Standings")}</h2>
      <ol>
        {usePage(cup.standings, ROWS_ON_A_PAGE).map(({ id, place, name, points }) => (
          <li key={id}>
            <span>{formatNumber(place)}</span>
            <bdi>{name}</bdi>
            <b>{formatNumber(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
