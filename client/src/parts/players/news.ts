// Tells of comings and goings, which the protocol shows only as a room that differs.
import { useSignalEffect } from "@preact/signals";
import { onlyWatching } from "../../platform/device/identity";
import { rememberTable } from "../../platform/device/recentTables";
import { listed } from "../../platform/language/formats";
import { announce, toast } from "../../platform/notices/notices";
import type { Event, RoomView, Update } from "../../protocol";
import { game, room, useHearer } from "../../room/current";
import { hostOf, inLine, leftOut, onlookers, seatedPeople } from "./company";

const players = (table: RoomView) => [...seatedPeople(table), ...inLine(table)];
const without = (names: string[], others: string[]) => names.filter((n) => !others.includes(n));

/** `met` is everyone seen so far: a watcher whose phone sleeps and wakes has not just come. */
function comingsAndGoings(before: RoomView, now: RoomView, met: string[]): string[] {
  // People need no telling that they themselves sat down or stood up.
  if (before.you !== now.you || before.waiting !== now.waiting) return [];
  // A new name leaves the numbers as they were, and is no news.
  const came = players(now).length > players(before).length ? without(players(now), met) : [];
  const rose =
    seatedPeople(now).length < seatedPeople(before).length
      ? without(seatedPeople(before), seatedPeople(now))
      : [];
  const dealtIn = without(came, leftOut(now));
  const seatless = without(came, dealtIn);
  const gone = without(rose, onlookers(now));
  const watching = without(rose, gone);
  return [
    dealtIn.length && `${listed(dealtIn)} joined${game.value ? " for the next round" : ""}.`,
    seatless.length && `${listed(seatless)} joined, but every seat is taken.`,
    gone.length && `${listed(gone)} left.`,
    watching.length && `${listed(watching)} stood up to watch.`,
  ].filter((line) => typeof line === "string");
}

function newHost(before: RoomView, now: RoomView): string[] {
  const host = hostOf(now);
  if (!host || now.host === before.host || host.name === hostOf(before)?.name) return [];
  return [now.host === now.you ? "You are the host now." : `${host.name} is the host now.`];
}

function playedForYou({ sync }: Update, news: Event[], you: number | null): string[] {
  if (!news.some((event) => "auto" in event && event.auto && event.seat === you)) return [];
  return [
    sync
      ? "Welcome back. A stand-in played for you meanwhile."
      : "Time ran out, so your turn was played for you.",
  ];
}

/** For as long as this person is at a shared table: passes on its news, and remembers it. */
export function useCompany(): void {
  useSignalEffect(() => {
    if (!room.value) return;
    const { code, you, waiting } = room.value;
    rememberTable(room.value);
    if (you === null && !waiting) onlyWatching.value = code;
    else if (onlyWatching.peek() === code) onlyWatching.value = "";
  });
  useHearer(() => {
    let before = room.peek();
    const met = new Set<string>();
    return (message, news) => {
      const now = room.value;
      if (message.t !== "update" || !before || !now) return;
      for (const name of players(before)) met.add(name);
      const comings = comingsAndGoings(before, now, [...met]);
      const urgent = [...newHost(before, now), ...playedForYou(message, news, now.you)];
      const text = [...comings, ...urgent].join(" ");
      // A lobby shows who is there, so only a screen reader needs to be told.
      if (text) (game.value || urgent.length ? toast : announce)(text);
      before = now;
    };
  });
}
