// What a table in a cup has in place of a rematch.
import { useEffect } from "preact/hooks";
import { game, you } from "../../room/current";
import { noteTable, useCall, useCallAfterwards } from "./calling";
import { toStandings } from "./ToStandings";
import { useCup } from "./useCup";

const RESULTS_SHOWN_MS = 12_000;

/** Draws nothing. When the match is over it leads on to the standings, or to the next table. */
export function AtCupTable({ code, cup }: { code: string; cup: string }) {
  const phase = game.value?.phase;
  useEffect(() => noteTable(code), [code]);
  useCallAfterwards(cup);
  useEffect(() => {
    if (phase && (phase !== "match_over" || you.value === null)) return undefined;
    const timer = setTimeout(toStandings, phase ? RESULTS_SHOWN_MS : 0);
    return () => clearTimeout(timer);
  }, [phase]);
  return phase === "match_over" ? <NextRound cup={cup} /> : null;
}

function NextRound({ cup }: { cup: string }) {
  useCall(useCup(cup, false).answer);
  return null;
}
