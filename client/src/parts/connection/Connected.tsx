import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import { announce, loadPlacing, moveClear } from "../../platform/notices/notices";
import { ending, health, room, serverIsFaulty, useRoom } from "../../room/current";
import type { Joining } from "../../room/OpenRoom";
import type { Health } from "../../room/state";
import { lazy } from "../controls/lazy";
import { Page, Waiting } from "../controls/Page";
import "./banner.css";

const TurnedAway = lazy(async () => (await import("./TurnedAway")).TurnedAway);

const TROUBLES: Partial<Record<Health, string>> = {
  reconnecting: t("Reconnecting… Your seat is kept."),
  unavailable: t("The server is catching up. Your game is safe."),
  blocked: t(
    "The server answers, but something on the way blocks WebSocket connections, which the game needs. Try another network. If this is your server, let its proxy pass WebSocket upgrades.",
  ),
};
const FAULTY = t("The server keeps running into a fault at this table. Your game is saved.");

interface Props extends Joining {
  code: string;
  children: ComponentChildren;
}

/** Joins a room and shows its children once there, or else says what is wrong. */
export function Connected({ code, children, ...joining }: Props) {
  useRoom(code, joining);
  useLayoutEffect(() => {
    // Not at once: the first cards do not need it.
    for (const use of ["pointerdown", "keydown"])
      addEventListener(use, loadPlacing, { once: true });
  }, []);
  if (ending.value) return <TurnedAway room={code} code={ending.value} />;
  const trouble = serverIsFaulty.value ? FAULTY : TROUBLES[health.value];
  if (!room.value && trouble) {
    return (
      <Page title={t("No connection yet")}>
        <Trouble class="panel" text={trouble} />
      </Page>
    );
  }
  return (
    <>
      {room.value ? children : <Waiting>{t("Finding your table…")}</Waiting>}
      {trouble && <Trouble class="banner" text={trouble} />}
    </>
  );
}

function Trouble({ class: shape, text }: { class: string; text: string }) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => announce(text), [text]);
  useLayoutEffect(() => {
    if (element.current && shape === "banner") moveClear(element.current);
  }, [text]);
  return (
    <section ref={element} class={`paper ${shape}`} aria-label={t("Connection")}>
      {text}
    </section>
  );
}
