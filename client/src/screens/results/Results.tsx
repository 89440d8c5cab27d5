import { useLayoutEffect, useRef } from "preact/hooks";
import { useSecondsLeft } from "../../parts/board/Clock";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { focusQuietly } from "../../parts/controls/focus";
import { Icon } from "../../parts/controls/Icon";
import { TROPHY } from "../../parts/controls/icons";
import { lazy } from "../../parts/controls/lazy";
import { count } from "../../parts/controls/text";
import { Face } from "../../parts/faces/Face";
import { Figures } from "../../parts/records/Figures";
import { games } from "../../parts/records/records";
import { LEVELS } from "../../parts/rules/levels";
import { targetOf } from "../../parts/rules/words";
import { listed } from "../../platform/language/formats";
import { navigate } from "../../platform/router";
import type { GameView, Result, RoomView } from "../../protocol";
import { alone, seatName, send } from "../../room/current";
import { playOn } from "../../room/solo";
import { Confetti } from "./Confetti";
import { Leftovers } from "./Leftovers";
import "./results.css";

const DailyPanel = lazy(async () => (await import("../daily/DailyPanel")).DailyPanel);
const Fairness = lazy(async () => (await import("../replay/Fairness")).Fairness);
const BetweenMatches = lazy(
  async () => (await import("../../parts/players/tableSheets")).BetweenMatches,
);
const WatcherBar = lazy(async () => (await import("../../parts/players/WatcherBar")).WatcherBar);

interface Props {
  room: RoomView;
  game: GameView;
  result: Result;
}

function headline({ room, game, result }: Props): string {
  if (result.winner === null) return "A drawn round";
  const wins = result.winner === room.you ? "You win" : `${seatName(result.winner)} wins`;
  if (game.phase === "round_over") return `${wins} the round`;
  return `${wins}${room.settings.rules.target ? " the match" : ""}${result.winner === room.you ? "!" : ""}`;
}

function explanation({ room, game, result }: Props): string {
  const { winner, reason, points, turns } = result;
  if (winner === null) return "Play was blocked, and nobody scores.";
  const how =
    reason === "out"
      ? `Out in ${count(turns[winner] ?? 0, "turn")}`
      : "Best hand when play was blocked";
  const target = targetOf(room.settings.rules, turns.length);
  const goal = target && game.phase === "round_over" ? ` First to ${target} wins.` : "";
  return `${how}, for ${count(points, "point")}.${goal}`;
}

/** The end of a round: what everyone was left with, and the way on. */
export function Results(props: Props) {
  const { room, game, result } = props;
  const panel = useRef<HTMLElement>(null);
  const won = room.you !== null && result.winner === room.you;
  const over = game.phase === "match_over";
  const level = result.against;
  useLayoutEffect(() => {
    focusQuietly(
      panel.current?.querySelector(".results-foot .primary") ?? panel.current?.querySelector("h2"),
    );
  }, []);
  return (
    <section ref={panel} class={classes("results paper", won && "won")} aria-label="Results">
      {won && over && <Confetti />}
      <div class="results-head">
        <Victor {...props} />
        <div>
          <h2 tabIndex={-1}>{headline(props)}</h2>
          <p>{explanation(props)}</p>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="results-body stack" tabIndex={0}>
        {room.attempt && <DailyPanel />}
        <Leftovers room={room} game={game} result={result} />
        {over && !alone.value && <Tally room={room} />}
        {level && !room.attempt && (
          <div>
            <h3>Your record at {LEVELS[level].name}</h3>
            <Figures games={games.value.filter((played) => played.level === level)} />
          </div>
        )}
        <Fairness />
      </div>
      <WayOn room={room} game={game} />
    </section>
  );
}

function Victor({ room, result: { winner } }: Props) {
  if (winner === null) return null;
  const player = room.seats[winner];
  if (winner !== room.you) return player ? <Face seat={winner} player={player} /> : null;
  return (
    <span class="face trophy">
      <Icon path={TROPHY} />
    </span>
  );
}

function Tally({ room }: { room: RoomView }) {
  const winners = room.tally
    .map((wins, seat) => ({ wins, name: seatName(seat) }))
    .filter(({ wins }) => wins)
    .sort((a, b) => b.wins - a.wins);
  if (!winners.length) return null;
  return (
    <p class="tally">
      <b>Games won this evening:</b>{" "}
      {winners.map(({ name, wins }) => `${name} ${wins}`).join(" · ")}
    </p>
  );
}

function WayOn({ room, game }: { room: RoomView; game: GameView }) {
  const seconds = useSecondsLeft();
  const own = room.you === null ? null : room.seats[room.you];
  const over = game.phase === "match_over";
  const awaited = room.seats.flatMap((seat, at) =>
    seat && !seat.bot && seat.connected && !seat.ready && at !== room.you ? [seat.name] : [],
  );
  const notes = [
    game.paused && "Paused.",
    (!own || own.ready) && awaited.length > 0 && `Waiting for ${listed(awaited)}.`,
    seconds !== null && `Next deal in ${seconds} s.`,
  ].filter(Boolean);
  const rematch = room.attempt ? "Try again" : alone.value ? "Play again" : "Rematch";
  const again = over ? rematch : "Next round";
  return (
    <div class="results-foot">
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
      {over && <Button onClick={() => navigate("")}>Home</Button>}
      {over && !alone.value && <BetweenMatches />}
      {own && game.paused && <Button onClick={() => send({ t: "resume" })}>Resume</Button>}
      {own && (
        <Button kind="primary" aria-disabled={own.ready} onClick={playOn}>
          {own.ready ? "Ready ✓" : again}
        </Button>
      )}
      {!own && <WatcherBar />}
    </div>
  );
}
