import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { lazy } from "../app/lazy";
import { announce } from "../ui/notices";
import { Waiting } from "../ui/Page";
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
