import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { navigate } from "../app/router";
import { forgetGame } from "../device/openGame";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { Page, Waiting } from "../ui/Page";
import { ending, type Health, health, useRoom } from "./connection";
import { playComputer } from "./solo";
import { room } from "./state";
import "./banner.css";

const LEFT = 1000;
const GONE = [LEFT, 4403, 4404, 4410];
const ENDINGS: Record<number, [title: string, explanation: string]> = {
  1009: ["That was too much to send", "The server takes messages of up to 4 KiB."],
  4400: ["The server did not understand this page", "Reloading the page should mend it."],
  4403: [
    "This table is private",
    "Ask the host to unlock it and open the link again, or start a game of your own.",
  ],
  4404: ["There is no such table", "Check the code. A table closes after 30 days without play."],
  4410: ["The host removed you from this table", "You can still start a game of your own."],
};
const TROUBLES: Partial<Record<Health, string>> = {
  reconnecting: "Reconnecting… Your seat is kept.",
  unavailable: "The server is catching up. Your game is safe.",
  blocked:
    "The server answers, but something on the way blocks WebSocket connections, which the game " +
    "needs. Try another network. If this is your server, let its proxy pass WebSocket upgrades.",
};

interface Props {
  code: string;
  watch?: boolean;
  children: ComponentChildren;
}

/** Joins a room and shows its children once there, or else says what is wrong. */
export function Connected({ code, watch, children }: Props) {
  useRoom(code, { watch });
  if (ending.value) return <Ended room={code} {...ending.value} />;
  const trouble = TROUBLES[health.value];
  return (
    <>
      {room.value ? children : <Waiting>Finding your table…</Waiting>}
      {trouble && <Banner text={trouble} />}
    </>
  );
}

function Banner({ text }: { text: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <aside class="banner paper" aria-label="Connection">
      {text}
    </aside>
  );
}

function Ended({ room, code, reason }: { room: string; code: number; reason: string }) {
  useEffect(() => {
    if (GONE.includes(code)) forgetGame(room);
    if (code === LEFT) navigate("", { replace: true });
  }, [room, code]);
  if (code === LEFT) return null;
  const [title, explanation] = ENDINGS[code] ?? ["You cannot join this table", reason];
  return (
    <Page title={title}>
      <div class="paper panel stack">
        <p>{explanation}</p>
        <Button kind="primary" onClick={playComputer}>
          Start a new game
        </Button>
        {!GONE.includes(code) && <Button onClick={() => location.reload()}>Try again</Button>}
      </div>
    </Page>
  );
}
