import { useEffect } from "preact/hooks";
import { Board } from "../../parts/board/Board";
import { useSecondsLeft } from "../../parts/board/Clock";
import { cast, latestMoves } from "../../parts/commentary/log";
import { Standings } from "../../parts/commentary/Standings";
import { nextStep, whoPaused } from "../../parts/commentary/status";
import { Connected } from "../../parts/connection/Connected";
import { Button } from "../../parts/controls/Button";
import { SMILE } from "../../parts/controls/companyIcons";
import { CLOSE } from "../../parts/controls/icons";
import { useTitle } from "../../parts/controls/Page";
import { InviteCard, useInviteLink } from "../../parts/invite/Invite";
import { waitingFor } from "../../parts/players/company";
import { Places } from "../../parts/players/Places";
import { goal } from "../../parts/rules/goal";
import { nameOf } from "../../parts/rules/houseRules";
import { specialCards } from "../../parts/rules/powerWords";
import { SpecialCards } from "../../parts/rules/SpecialCards";
import { Bubbles } from "../../parts/talk/Bubbles";
import { allMuted } from "../../parts/talk/muting";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { GameView, RoomView } from "../../protocol";
import { events, game as played, room as shown } from "../../room/current";
import { explanation, headline } from "../results/outcome";
import { useShow } from "../table/show";
import { Fitted } from "./Fitted";
import { FullScreen, useStayingAwake } from "./screen";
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

const RESULT_SHOWN_MS = 10_000;

/** A cup's table is shown from the cup's own screen, and leads back there when it has finished. */
function useWayOut(room: RoomView | null): () => void {
  const leave = () => navigate(room?.cup ? `cup/${room.cup}/tv` : "");
  useEffect(() => {
    if (!room?.cup || room.phase === "playing" || room.phase === "round_over") return undefined;
    const timer = setTimeout(leave, room.phase === "lobby" ? 0 : RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [room?.cup, room?.phase]);
  return leave;
}

function Tv() {
  const room = shown.value;
  const game = played.value;
  useTitle(t("TV"));
  useStayingAwake();
  const leave = useWayOut(room);
  if (!room) return null;
  return (
    <main class="tv felt">
      <header>
        <h1>
          <bdi>{nameOf(room.settings)}</bdi>{" "}
          <small>{goal(room.settings.rules, room.seats.length)}</small>
        </h1>
        <p class="tv-code">{t("Table {code}", { code: room.code })}</p>
        <Button
          icon={SMILE}
          aria-label={t("Show reactions")}
          aria-pressed={!allMuted.value}
          onClick={() => (allMuted.value = !allMuted.value)}
        />
        <FullScreen />
        <Button icon={CLOSE} aria-label={t("Close the TV view")} onClick={leave} />
      </header>
      {game ? <Match room={room} game={game} /> : <Gathering room={room} />}
      <Bubbles />
    </main>
  );
}

function Join({ room }: { room: RoomView }) {
  const link = useInviteLink(room.code);
  if (room.cup) return null;
  return (
    <section class="tv-join paper panel" aria-label={t("Join")}>
      <h2>{room.settings.private ? t("This table is locked") : t("Scan to join")}</h2>
      {!room.settings.private && <InviteCard code={room.code} link={link} />}
    </section>
  );
}

function Gathering({ room }: { room: RoomView }) {
  const [{ rules }, powers] = [room.settings, room.powers ?? {}];
  return (
    <>
      <div class="tv-lobby">
        <Join room={room} />
        <Fitted title={t("Players")}>
          <Places room={room} />
        </Fitted>
        {specialCards(rules, powers).length > 0 && (
          <Fitted title={t("Special cards")}>
            <SpecialCards rules={rules} powers={powers} seats={room.seats.length} />
          </Fitted>
        )}
      </div>
      <p class="tv-line">{waitingFor(room)}</p>
    </>
  );
}

function Match({ room, game }: { room: RoomView; game: GameView }) {
  return (
    <div class="tv-match">
      <div class="tv-board">
        <Board
          game={game}
          seats={room.seats}
          powers={room.powers}
          you={null}
          events={events.value}
        />
        <Interval room={room} game={game} />
      </div>
      <p class="tv-line">
        <span>{latestMoves(1)}</span>{" "}
        {game.phase === "playing" && !game.paused && nextStep({ room, game, events: events.value })}
      </p>
      <div class="tv-side">
        <section
          class="tv-scores"
          aria-label={t("Scores")}
          style={{ "--seats": game.counts.length }}
        >
          <Standings room={room} game={game} />
        </section>
        <Join room={room} />
      </div>
    </div>
  );
}

/** Over the board whenever nobody is to move. */
function Interval({ room, game }: { room: RoomView; game: GameView }) {
  const seconds = useSecondsLeft();
  const { result, paused } = game;
  if (!result && !paused) return null;
  const ending = result && { rules: room.settings.rules, game, result, cast: cast.value };
  return (
    <div class="tv-interval">
      <h2>{ending ? headline(ending) : t("Paused")}</h2>
      {ending && <p>{explanation(ending)}</p>}
      {paused && room.paused_by && <p>{whoPaused(room)}</p>}
      {result && seconds !== null && <p>{t("Next deal in {n} s.", { n: seconds })}</p>}
    </div>
  );
}
