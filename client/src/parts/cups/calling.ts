// Takes a player to their table as a round begins, wherever in the app they have been waiting.
import { useEffect } from "preact/hooks";
import { get, RequestFailed } from "../../platform/net/http";
import { navigate, route } from "../../platform/router";
import type { CupView } from "../../protocol";
import { alone, room } from "../../room/current";
import { ownTable, pause } from "./useCup";

/** Long enough for one of a cup's screens to follow another. */
const PAUSE_MS = 1000;

const beenAt = new Set<string>();
const awaited = new Set<string>();
/** The cup whose page or table is on show. Those ask for themselves. */
let onShow: string | null = null;

export const noteTable = (code: string): void => void beenAt.add(code);

export const isIn = ({ standings, you }: CupView): boolean =>
  standings.some(({ id, gone }) => id === you && !gone);

/** Nobody is taken back to a table that they have come away from. */
function tableDue(cup: CupView | undefined): string | undefined {
  const code = cup && ownTable(cup)?.code;
  return code && !beenAt.has(code) ? code : undefined;
}

export function useCall(cup: CupView | undefined): void {
  const code = tableDue(cup);
  useEffect(() => {
    if (code) navigate(`r/${code}`, { replace: true });
  }, [code]);
}

/** For a cup's page and its tables. When the person goes elsewhere, the wait goes with them. */
export function useCallAfterwards(code: string): void {
  useEffect(() => {
    onShow = code;
    return () => {
      onShow = null;
      awaitRounds(code);
    };
  }, [code]);
}

/** A game with other people is not broken off, and a projector stays as it is. */
function isFree(): boolean {
  const { path } = route.peek();
  const inMatch = ["playing", "round_over"].includes(room.peek()?.phase ?? "");
  const inCompany = path.startsWith("r/") && inMatch && !alone.peek();
  return !inCompany && !path.endsWith("/tv");
}

/** For as long as the person is in the cup and it has rounds to play. */
export async function awaitRounds(code: string): Promise<void> {
  if (awaited.has(code)) return;
  awaited.add(code);
  let after = "";
  for (await pause(PAUSE_MS); onShow !== code; await pause(PAUSE_MS)) {
    if (!isFree()) continue;
    try {
      const cup = await get<CupView>(`api/cups/${code}?top=0${after}`);
      if (!isIn(cup) || cup.phase === "over") break;
      const table = tableDue(cup);
      if (table && onShow !== code && isFree()) navigate(`r/${table}`);
      after = table ? "" : `&after=${cup.version}`;
    } catch (error) {
      if (error instanceof RequestFailed && ["not_found", "signed_out"].includes(error.code)) break;
    }
  }
  awaited.delete(code);
}
