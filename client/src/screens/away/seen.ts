// How far this device has followed each game over days.
import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { isHeard } from "../../parts/talk/muting";
import { stored } from "../../platform/device/stored";
import type { Event, Said } from "../../protocol";
import { events, game, health, room, talk, you } from "../../room/current";
import { sinceLastMove } from "./missed";

const TABLES_REMEMBERED = 50;

/** In a lobby, `step` and `match` are 0. */
export interface Seen {
  step: number;
  match: number;
  lines: number;
  handover: number;
}

const Tables = v.array(v.tupleWithRest([v.string()], v.number()));
const tables = stored<[string, ...number[]][]>("seen", Tables, []);

/** Returns what had been seen before. */
function note(code: string, now: Seen): Seen {
  const [, step = 0, match = 0, lines = 0, handover = 0] =
    tables.peek().find(([known]) => known === code) ?? [];
  const others = tables.peek().filter(([known]) => known !== code);
  tables.value = [
    [code, now.step, now.match, now.lines, now.handover],
    ...others.slice(0, TABLES_REMEMBERED - 1),
  ];
  return { step, match, lines, handover };
}

export function saidSince({ lines }: Seen): Said[] {
  const unread = (room.value?.lines_said ?? 0) - lines;
  const said = unread > 0 ? talk.value.slice(-unread) : [];
  return said.filter(({ person }) => person !== room.value?.person && isHeard(person));
}

export const matchEndedSince = ({ match }: Seen): boolean =>
  match > 0 && match !== game.value?.match;

function hasNews(seen: Seen, now: Seen, seat: number): boolean {
  // A first deal is no news: they may have watched it while this script was loading.
  const isNews = (event: Event) => event.e !== "dealt" || room.value?.last_round;
  return (
    (now.step !== seen.step && sinceLastMove(events.value, seat).some(isNews)) ||
    (now.handover > seen.handover && seen.step > 0) ||
    matchEndedSince(seen) ||
    saidSince(seen).length > 0
  );
}

/** What the person had seen, once they come back, by any way, to find that there is news. */
export function useReturn(): Signal<Seen | null> {
  const lastSeen = useSignal<Seen | null>(null);
  const hidden = useSignal(document.hidden);
  const away = useRef(true);
  useEffect(() => {
    const look = () => (hidden.value = document.hidden);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  useSignalEffect(() => {
    const [table, seat, wasAway] = [room.value, you.value, away.current];
    const now = {
      step: game.value?.step ?? 0,
      match: game.value?.match ?? 0,
      lines: table?.lines_said ?? 0,
      handover: table?.handovers?.at(-1)?.number ?? 0,
    };
    away.current = hidden.value || health.value !== "live";
    if (away.current || !table || seat === null) return;
    const seen = note(table.code, now);
    if (wasAway && hasNews(seen, now, seat)) lastSeen.value = seen;
  });
  return lastSeen;
}
