// Whose hand this device asks for. The table sends only that one, so no other is in the page.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { cancelChoice, forgetChoice } from "../../parts/hand/choice";
import { hush } from "../../platform/notices/notices";
import type { GameView, RoomView } from "../../protocol";
import { health, send, game as shown } from "../../room/current";

/** Long enough to see one's card land, or what one drew last. */
const LINGER_MS = 1200;
/** A hand is hidden by this page if the table is slower than this to take it back. */
const OVERDUE_MS = 400;

export const personOnTurn = ({ seats }: RoomView, { turn }: GameView): number | null =>
  turn === null || seats[turn]?.bot ? null : turn;

/** True while the page holds a hand that it must not show. */
export function usePassing(room: RoomView, game: GameView): boolean {
  const { you } = room;
  const isOpen = room.settings.open_hands;
  const due = personOnTurn(room, game);
  const isLive = health.value === "live";
  const stage = useSignal<"showing" | "hiding" | "shielded">("showing");

  useEffect(() => {
    if (!isOpen || !isLive || due === null || due === you) return undefined;
    const timer = setTimeout(send, you === null ? 0 : LINGER_MS, { t: "look", seat: due });
    return () => clearTimeout(timer);
  }, [isOpen, isLive, due, you]);

  const isSecret = !isOpen && you !== null;
  useEffect(() => {
    if (!isSecret || you === game.turn) return undefined;
    const timer = setTimeout(() => stage.value === "showing" && hide("hiding"), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isSecret, you === game.turn]);

  function hide(how: "hiding" | "shielded"): void {
    stage.value = how;
    cancelChoice();
    forgetChoice();
    hush();
  }

  // Whoever comes back to the page may be somebody else.
  useLayoutEffect(() => {
    stage.value = "showing";
    if (!isSecret) return undefined;
    const life = new AbortController();
    const shield = () => hide("shielded");
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, shield, life);
    document.addEventListener("visibilitychange", shield, life);
    return () => {
      life.abort();
      if (!isOver()) hush();
    };
  }, [isSecret]);

  // A paused game is put down, and anybody may pick it up.
  useEffect(() => {
    if (isSecret && game.paused) hide("hiding");
  }, [isSecret, game.paused]);

  // A socket that has to connect again starts with no hand anyway.
  const isHiding = isSecret && stage.value !== "showing";
  useEffect(() => {
    if (!isHiding) return undefined;
    if (isLive) send({ t: "look", seat: null });
    const timer = setTimeout(hide, OVERDUE_MS, "shielded");
    return () => clearTimeout(timer);
  }, [isHiding, isLive]);

  return isSecret && stage.value === "shielded";
}

/** Then every hand is on show, and the result is still to be read out. */
const isOver = () => !!shown.peek()?.result;
