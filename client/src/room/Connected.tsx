import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { lazy } from "../app/lazy";
import { announce } from "../ui/notices";
import { Page, Waiting } from "../ui/Page";
import { ending, type Health, health, useRoom } from "./connection";
import { room } from "./state";
import "./banner.css";

const TurnedAway = lazy(async () => (await import("../friends/TurnedAway")).TurnedAway);

const TROUBLES: Partial<Record<Health, string>> = {
  reconnecting: "Reconnecting… Your seat is kept.",
  unavailable: "The server is catching up. Your game is safe.",
  blocked:
    "The server answers, but something on the way blocks WebSocket connections, which the game " +
    "needs. Try another network. If this is your server, let its proxy pass WebSocket upgrades.",
};

interface Props {
  code: string;
  tv?: boolean;
  children: ComponentChildren;
}

/** Joins a room and shows its children once there, or else says what is wrong. */
export function Connected({ code, tv, children }: Props) {
  useRoom(code, { tv });
  if (ending.value) return <TurnedAway room={code} {...ending.value} />;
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
