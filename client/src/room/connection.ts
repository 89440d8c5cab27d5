// Joins a room, keeps state.ts up to date, and sends this person's commands.
import { batch, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { onlyWatching, playerName, token } from "../device/identity";
import { Link } from "../net/link";
import type { Command, Event, Message, Error as Refusal, Update } from "../protocol";
import type { Move } from "../types";
import { toast } from "../ui/notices";
import { deadline, events, game, room } from "./state";

export type Health = "connecting" | "live" | "reconnecting" | "blocked" | "unavailable";
export const health = signal<Health>("connecting");
/** Why the server closed the socket for good. */
export const ending = signal<{ code: number; reason: string } | null>(null);
/** The move that the server has not yet answered. */
export const pending = signal<Move | null>(null);

/** `news` is what has happened since this page joined and was not told before a reconnect. */
type Hearer = (message: Message, news: Event[]) => void;
const hearers = new Set<Hearer>();
let link: Link | null = null;
let version = 0;

/** Keeps the room's socket open for as long as the component is shown. */
export function useRoom(code: string, { tv = false } = {}): void {
  // A layout effect's cleanup is immediate, so the next screen never sees this room.
  useLayoutEffect(() => {
    link = new Link(code, {
      hello: () => ({ t: "hello", protocol: 1, ...introduction(code, tv) }),
      message: receive,
      down(blocked) {
        health.value = blocked ? "blocked" : "reconnecting";
      },
      ended(code, reason) {
        ending.value = { code, reason };
      },
    });
    return forget;
  }, [code, tv]);
}

/** A TV is somebody else, so that it is sent no hand even on a player's own device. */
function introduction(code: string, tv: boolean) {
  return tv
    ? { token: `${token()}.tv`, name: "TV", watch: true }
    : { token: token(), name: playerName.value, watch: onlyWatching.value === code };
}

/** Says hello afresh, which is how the table learns a new name. */
export const rejoin = (): void => link?.connect();

/** Hears each message once the state holds it and before it is drawn. Returns how to stop. */
export function listen(hearer: Hearer): () => void {
  hearers.add(hearer);
  return () => hearers.delete(hearer);
}

/** Sends anything but a move. A refusal is shown as a toast. */
export function send(command: Exclude<Command, Move>): void {
  if (health.value !== "live" || !link?.send(command)) {
    toast("Not connected just now. Try again in a moment.");
  }
}

/** Sends a move, and again after each sync until it is answered. Its `step` makes that safe. */
export function sendMove(move: Move): void {
  if (pending.value) return;
  pending.value = move;
  link?.ask(move);
}

function forget(): void {
  link?.close();
  link = null;
  batch(() => {
    room.value = game.value = deadline.value = ending.value = pending.value = null;
    events.value = [];
    health.value = "connecting";
  });
}

function receive(message: Message): void {
  if (message.t === "update" && !message.sync && message.v !== version + 1) {
    link?.retry();
    return;
  }
  batch(() => {
    const news = message.t === "update" ? apply(message) : [];
    if (message.t === "error") refused(message);
    if (message.t === "waiting") health.value = "unavailable";
    for (const hearer of hearers) hearer(message, news);
  });
}

function apply(update: Update): Event[] {
  const sameRound = update.game?.round === game.value?.round;
  const told = update.sync && sameRound ? events.value.length : 0;
  const news = room.value ? update.events.slice(told) : [];
  const earlier = sameRound && !update.sync ? events.value : [];
  const clock = update.game?.clock_ms;
  version = update.v;
  room.value = update.room ?? room.value;
  game.value = update.game;
  events.value = [...earlier, ...update.events.filter(({ e }) => e !== "reacted")];
  deadline.value = typeof clock === "number" ? performance.now() + clock : null;
  health.value = "live";
  if (pending.value?.step !== update.game?.step) pending.value = null;
  if (update.sync && pending.value) link?.ask(pending.value);
  if (update.build) reloadFor(update.build);
  return news;
}

function refused({ code, message }: Refusal): void {
  if (code === "unavailable") {
    health.value = "unavailable";
    return;
  }
  pending.value = null;
  if (code !== "stale") toast(message);
}

/** Once only: during a rolling upgrade, page and socket may keep coming from different releases. */
function reloadFor(build: string): void {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (build === own || history.state?.reloadedFor === build) return;
  history.replaceState({ reloadedFor: build }, "");
  location.reload();
}
