import { useEffect } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { useSecondsLeft } from "../../parts/board/Clock";
import { latestMoves } from "../../parts/commentary/Notes";
import { nextStep } from "../../parts/commentary/status";
import { Connected } from "../../parts/connection/Connected";
import { Button } from "../../parts/controls/Button";
import { EXPAND, SMILE } from "../../parts/controls/companyIcons";
import { CLOSE } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { count } from "../../parts/controls/text";
import { InviteCard, useInviteLink } from "../../parts/invite/Invite";
import { waitingFor } from "../../parts/players/company";
import { Places } from "../../parts/players/Places";
import { muted, Reactions } from "../../parts/reactions/reactions";
import { TableRules } from "../../parts/rules/TableRules";
import { goal, targetOf } from "../../parts/rules/words";
import { navigate } from "../../platform/router";
import type { GameView, RoomView } from "../../protocol";
import { events, game as played, seatName, room as shown } from "../../room/current";
import { useShow } from "../table/show";
import "./tv.css";

/** The table for a screen that everybody can see: it is sent no hand, and shows none after a round. */
export function TvScreen({ code }: { code: string }) {
  useShow();
  return (
    <Connected code={code} tv>
      <Tv />
    </Connected>
  );
}

/** Nobody touches a TV, so it would go to sleep. Browsers allow this on secure pages only. */
function useStayingAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, []);
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

function Tv() {
  const room = shown.value;
  const game = played.value;
  useTitle("TV");
  useStayingAwake();
  if (!room) return null;
  return (
    <main class="tv felt">
      <header>
        <h1>
          Crazy <em>Eights</em>
        </h1>
        <p class="tv-code">Table {room.code}</p>
        <Button
          icon={SMILE}
          aria-label="Show reactions"
          aria-pressed={!muted.value}
          onClick={() => (muted.value = !muted.value)}
        />
        {document.fullscreenEnabled && (
          <Button icon={EXPAND} aria-label="Full screen" onClick={toggleFullScreen} />
        )}
        <Button icon={CLOSE} aria-label="Close the TV view" onClick={() => navigate("")} />
      </header>
      {game ? <Match room={room} game={game} /> : <Gathering room={room} />}
      <Reactions />
    </main>
  );
}

function Join({ room }: { room: RoomView }) {
  const link = useInviteLink(room.code);
  return (
    <section class="tv-join paper panel" aria-label="Join">
      <h2>{room.settings.private ? "This table is locked" : "Scan to join"}</h2>
      {!room.settings.private && <InviteCard code={room.code} link={link} />}
    </section>
  );
}

function Gathering({ room }: { room: RoomView }) {
  return (
    <>
      <div class="tv-lobby">
        <Join room={room} />
        <section aria-label="Players">
          <h2>Players</h2>
          <Places room={room} />
        </section>
        <section aria-label="Rules">
          <h2>Rules</h2>
          <TableRules room={room} />
        </section>
      </div>
      <p class="tv-line">{waitingFor(room)}</p>
    </>
  );
}

function Match({ room, game }: { room: RoomView; game: GameView }) {
  return (
    <div class="tv-match">
      <div class="tv-board">
        <Board game={game} seats={room.seats} you={null} events={events.value} />
        <Interval game={game} />
      </div>
      <p class="tv-line">
        <span>{latestMoves(1)}</span> {game.phase === "playing" && !game.paused && nextStep(game)}
      </p>
      <div class="tv-side">
        <Scores room={room} game={game} />
        <Join room={room} />
      </div>
    </div>
  );
}

function Scores({ room, game }: { room: RoomView; game: GameView }) {
  const { rules } = room.settings;
  const target = targetOf(rules, game.scores.length) ?? Math.max(1, ...game.scores);
  const ranked = [...game.scores.entries()].sort(([, a], [, b]) => b - a);
  return (
    <section aria-label="Scores">
      <h2>{goal(rules, game.scores.length)}</h2>
      {ranked.map(([seat, score]) => (
        <p key={seat} class="standing" style={{ "--share": `${(100 * score) / target}%` }}>
          <bdi>{seatName(seat)}</bdi>
          {!!room.tally[seat] && <small>{count(room.tally[seat], "win")}</small>} <b>{score}</b>
        </p>
      ))}
    </section>
  );
}

/** Over the board whenever nobody is to move. */
function Interval({ game: { result, paused, phase } }: { game: GameView }) {
  const seconds = useSecondsLeft();
  if (!result && !paused) return null;
  const winner = result?.winner ?? null;
  const prize = phase === "match_over" ? "the match!" : "the round";
  const outcome = winner === null ? "A drawn round" : `${seatName(winner)} wins ${prize}`;
  return (
    <div class="tv-interval">
      <h2>{result ? outcome : "Paused"}</h2>
      {!!result?.points && <p>for {count(result.points, "point")}</p>}
      {result && seconds !== null && <p>Next deal in {seconds} s</p>}
    </div>
  );
}
