import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { CupList } from "../../parts/cups/CupList";
import { Avatar } from "../../parts/faces/Avatar";
import { RatingHistory } from "../../parts/online/Rating";
import { company } from "../../parts/records/company";
import { stateOf, timeLeft, waitsForYou } from "../../parts/records/openGames";
import { sameSide } from "../../parts/rules/goal";
import { gameName } from "../../parts/rules/names";
import { formatDate } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate, route } from "../../platform/router";
import type {
  Accuracies,
  FinishedGame,
  Form,
  Games,
  OpenGame,
  Rival,
  RoundAccuracy,
} from "../../protocol";
import { AccuracyChart } from "./AccuracyChart";
import { FormChart } from "./FormChart";
import { Replays, rowId } from "./Replays";
import { ReviewButtons } from "./ReviewButtons";
import { nameOf, OUTCOMES, rulesOf } from "./words";
import "../../parts/records/rows.css";
import "./history.css";

const when = (ms: number) => formatDate(ms, { dateStyle: "medium", timeStyle: "short" });

export function HistoryScreen() {
  const asked = useAnswer(
    () => Promise.all([get<Games>("api/me/games"), get<Form>("api/me/form")]),
    "",
  );
  // Apart, since rounds that are new to it have yet to be judged.
  const accuracies = useAnswer(
    async () => asked.answer && get<Accuracies>("api/me/accuracy"),
    `${!asked.answer}`,
  );
  const judged = accuracies.answer?.rounds ?? [];
  if (!asked.answer) return <Unanswered title={t("History")} asked={asked} />;
  const [games, form] = asked.answer;
  return (
    <Page title={t("History")}>
      {games.open.length > 0 && <Open games={games.open} />}
      {form.games.length > 1 && <FormChart games={form.games} />}
      {judged.length > 0 && <AccuracyChart rounds={judged} />}
      {accuracies.failure && (
        <section class="paper panel stack" aria-label={t("Accuracy")}>
          <h2>{t("Accuracy")}</h2>
          <p class="problem">{accuracies.failure.message}</p>
          <Button onClick={accuracies.again}>{t("Try again")}</Button>
        </section>
      )}
      <RatingHistory />
      {form.rivals.length > 0 && <Rivals rivals={form.rivals} />}
      <CupList />
      <Finished first={games} judged={judged} />
    </Page>
  );
}

function Open({ games }: { games: OpenGame[] }) {
  return (
    <section class="paper panel stack" aria-label={t("Open games")}>
      <h2>{t("Open games")}</h2>
      <ul class="rows">
        {games.map((game) => (
          <li key={game.code}>
            <span>
              <b>{game.kind === "daily" ? t("Daily deal") : company(game.players)}</b>
              <small>
                {[
                  game.kind !== "daily" && gameName(game.game),
                  stateOf(game),
                  timeLeft(game) ?? (game.at_ms && when(game.at_ms)),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <Button
              kind={waitsForYou(game) ? "primary" : undefined}
              onClick={() => navigate(`r/${game.code}`)}
            >
              {t("Continue")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Rivals({ rivals }: { rivals: Rival[] }) {
  return (
    <section class="paper panel stack" aria-label={t("Head to head")}>
      <h2>{t("Head to head")}</h2>
      <ul class="rows">
        {rivals.map(({ player, games, wins, losses }) => (
          <li key={player.id}>
            <Avatar player={player} />
            <span>
              <b dir="auto">{nameOf(player)}</b>
              <small>
                {t("Games: {games}. You won {wins}, they won {losses}.", { games, wins, losses })}
              </small>
            </span>
            <b class="tally" aria-hidden="true">
              {wins}–{losses}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Finished({ first, judged }: { first: Games; judged: RoundAccuracy[] }) {
  const pages = useSignal([first]);
  const games = pages.value.flatMap((page) => page.finished);
  const next = pages.value.at(-1)?.next;
  async function more() {
    pages.value = [...pages.value, await get<Games>(`api/me/games?before=${next}`)];
  }
  // A replay leads back to its row, on whichever page that is.
  const wanted = route.value.query.get("game");
  const isListed = games.some((game) => rowId(game) === wanted);
  useEffect(() => {
    if (isListed) document.getElementById(wanted ?? "")?.scrollIntoView({ block: "center" });
    else if (wanted && next) more().catch(() => {});
    // The chart comes later, and pushes the row down.
  }, [isListed, isListed || next, judged.length]);
  return (
    <section class="paper panel stack" aria-label={t("Finished games")}>
      <h2>{t("Finished games")}</h2>
      {!games.length && <p class="muted">{t("Each game that you finish will be listed here.")}</p>}
      <div>
        {games.map((game) => (
          <Result key={rowId(game)} game={game} judged={judged} />
        ))}
      </div>
      {next && <Button onClick={more}>{t("Earlier games")}</Button>}
    </section>
  );
}

function Result({ game, judged }: { game: FinishedGame; judged: RoundAccuracy[] }) {
  const { players, scores, you, winner, outcome, left } = game;
  return (
    <details
      id={rowId(game)}
      class="past-game"
      open={rowId(game) === route.value.query.get("game") || undefined}
    >
      <summary>
        <b class={`outcome ${outcome}`}>
          {left.includes(you)
            ? t("Left", { context: "a game, by the reader, before its end" })
            : OUTCOMES[outcome]}
        </b>
        <span>
          <b>
            {game.kind === "together"
              ? t("On one device")
              : company(players.filter((_, seat) => seat !== you))}
          </b>
          <small>
            {rulesOf(game)} · {when(game.at_ms)}
            {game.offline && ` · ${t("Played offline")}`}
          </small>
        </span>
      </summary>
      <dl>
        {players.map((player, seat) => (
          <div key={seat} class={sameSide(game.rules, seat, winner) ? "won" : undefined}>
            <dt>
              <bdi>{seat === you ? t("You") : nameOf(player)}</bdi>
              {left.includes(seat) && <small> · {t("left early")}</small>}
            </dt>
            <dd>{scores[seat]}</dd>
          </div>
        ))}
      </dl>
      <Replays game={game} />
      <ReviewButtons game={game} judged={judged} />
    </details>
  );
}
