// What a game over days adds to its table.
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { t } from "../../platform/language/words";
import { decline, wasDeclined } from "../../platform/profile/declined";
import { turnPushOn, wantsPush } from "../../platform/profile/push";
import { navigate } from "../../platform/router";
import type { Event, GameView, Result, RoomView } from "../../protocol";
import { events, game, health, pending, room, you } from "../../room/current";
import { castOf } from "../commentary/cast";
import { narrate } from "../commentary/narration";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";
import { sinceLastMove } from "./missed";
import { usePush } from "./usePush";
import "./slow.css";

const TABLES_REMEMBERED = 50;
const MOST_LINES = 40;

/** By room, the last step that this device showed. */
const seen = stored("seen", v.array(v.tuple([v.string(), v.number()])), []);

export function SlowTable() {
  const returned = useReturn();
  if (!room.value || !game.value || you.value === null) return null;
  return (
    <>
      {returned.value && (
        <Missed
          room={room.value}
          game={game.value}
          seat={you.value}
          onClose={() => (returned.value = false)}
        />
      )}
      <PushOffer />
    </>
  );
}

/** Set when the person comes back, by any way, to find that others have moved. */
function useReturn() {
  const returned = useSignal(false);
  const hidden = useSignal(document.hidden);
  const away = useRef(true);
  useEffect(() => {
    const note = () => (hidden.value = document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  useSignalEffect(() => {
    const [code, step, seat] = [room.value?.code, game.value?.step, you.value];
    const wasAway = away.current;
    away.current = hidden.value || health.value !== "live";
    if (away.current || !code || step === undefined || seat === null) return;
    const others = seen.peek().filter(([known]) => known !== code);
    if (step === seen.peek().find(([known]) => known === code)?.[1]) return;
    // A first deal is no news: they may have watched it while this script was loading.
    const isNews = (event: Event) => event.e !== "dealt" || room.peek()?.last_round;
    if (wasAway && sinceLastMove(events.peek(), seat).some(isNews)) returned.value = true;
    seen.value = [[code, step], ...others.slice(0, TABLES_REMEMBERED - 1)];
  });
  return returned;
}

function Missed(props: { room: RoomView; game: GameView; seat: number; onClose: () => void }) {
  const { room, game, seat, onClose } = props;
  const missed = sinceLastMove(events.value, seat);
  const lastRound = missed.length === events.value.length && room.last_round;
  const lines = narrate(missed, castOf(room, game.result)).slice(-MOST_LINES);
  const go = (
    <Button kind="primary" autofocus onClick={onClose}>
      {game.legal ? t("Make your move") : t("To the table")}
    </Button>
  );
  return (
    <Sheet title={t("Since your last move")} onClose={onClose} footer={go}>
      {lastRound && <LastRound room={room} result={lastRound} number={game.round - 1} />}
      <ol class="missed">
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
    </Sheet>
  );
}

function LastRound({ room, result, number }: { room: RoomView; result: Result; number: number }) {
  const { names, you } = castOf(room, result);
  const words = () => {
    if (result.winner === null) return t("Nobody won the last round.");
    if (result.winner === you) return t("You won the last round.");
    return t("{name} won the last round.", { name: names[result.winner] ?? "" });
  };
  return (
    <>
      <h3>{words()}</h3>
      <Button onClick={() => navigate(`r/${room.code}/replay/${number}`)}>
        {t("Watch the replay")}
      </Button>
    </>
  );
}

/** Asked once the person has moved and has something to wait for. */
function PushOffer() {
  const push = usePush();
  const moved = useSignal(false);
  useSignalEffect(() => {
    if (pending.value) moved.value = true;
  });
  const isWaiting = moved.value && game.value?.phase === "playing" && !game.value.legal;
  if (!push || !isWaiting || wantsPush.value || wasDeclined("push")) return null;
  const no = () => decline("push");
  const yes = () => turnPushOn(push).finally(() => wantsPush.value || no());
  const answers = (
    <>
      <Button onClick={no}>{t("Not now")}</Button>
      <Button kind="primary" onClick={yes}>
        {t("Notify me")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("Tell me when it is my move")} onClose={no} footer={answers}>
      <p>
        {t("You can close the game. This device gets one notification for each of your turns.")}
      </p>
    </Sheet>
  );
}
