import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../platform/notices/notices";
import { ending, health, room, useRoom } from "../../room/current";
import type { Joining } from "../../room/OpenRoom";
import type { Health } from "../../room/state";
import { lazy } from "../controls/lazy";
import { Page, Waiting } from "../controls/Page";
import "./banner.css";

const TurnedAway = lazy(async () => (await import("./TurnedAway")).TurnedAway);

const TROUBLES: Partial<Record<Health, string>> = {
  reconnecting: "Reconnecting… Your seat is kept.",
  unavailable: "The server is catching up. Your game is safe.",
  blocked:
    "The server answers, but something on the way blocks WebSocket connections, which the game " +
    "needs. Try another network. If this is your server, let its proxy pass WebSocket upgrades.",
};

interface Props extends Joining {
  code: string;
  children: ComponentChildren;
}

/** Joins a room and shows its children once there, or else says what is wrong. */
export function Connected({ code, children, ...joining }: Props) {
  useRoom(code, joining);
  if (ending.value) return <TurnedAway room={code} code={ending.value} />;
  const trouble = TROUBLES[health.value];
  if (!room.value && trouble) {
    return (
      <Page title="No connection yet">
        <Trouble class="panel" text={trouble} />
      </Page>
    );
  }
  return (
    <>
      {room.value ? children : <Waiting>Finding your table…</Waiting>}
      {trouble && <Trouble class="banner" text={trouble} />}
    </>
  );
}

function Trouble({ class: shape, text }: { class: string; text: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <section class={`paper ${shape}`} aria-label="Connection">
      {text}
    </section>
  );
}
