// A cup as it is now. The server holds each request until there is news.
import { useEffect, useRef, useState } from "preact/hooks";
import { asFailure, type Failure } from "../../platform/net/failure";
import { call, get, RequestFailed } from "../../platform/net/http";
import type { Asked } from "../../platform/net/useAnswer";
import type { CupView } from "../../protocol";

/** How many rows a phone asks for, beside its own. */
export const TOP_ROWS = 40;
const PAUSE_MS = 250;
const RETRY_MS = 2000;

export interface Followed extends Asked<CupView> {
  /** Makes a request under the cup's path, and shows its answer. */
  act: (method: string, path: string, body?: object) => Promise<undefined>;
}

export const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** With `whole`, it has every player and table. */
export function useCup(code: string, whole: boolean): Followed {
  const [answer, setAnswer] = useState<CupView>();
  const [failure, setFailure] = useState<Failure>();
  const [tries, setTries] = useState(0);
  const acts = useRef(0);
  const [path, top] = [`api/cups/${code}`, whole ? "" : `top=${TOP_ROWS}`];
  useEffect(() => {
    let wanted = true;
    async function follow() {
      let after = "";
      while (wanted) {
        const actsBefore = acts.current;
        try {
          const cup = await get<CupView>(`${path}?${top}${after}`);
          if (!wanted) return;
          // An answer that crossed with an action may be older than the action's own.
          if (actsBefore === acts.current) setAnswer(cup);
          after = actsBefore === acts.current ? `&after=${cup.version}` : "";
          setFailure(undefined);
          await pause(PAUSE_MS);
        } catch (error) {
          if (wanted) setFailure(asFailure(error));
          if (error instanceof RequestFailed && error.code === "not_found") return;
          after = "";
          await pause(RETRY_MS);
        }
      }
    }
    follow();
    return () => {
      wanted = false;
    };
  }, [path, top, tries]);
  async function act(method: string, more: string, body?: object): Promise<undefined> {
    const cup = await call<CupView>(method, `${path}${more}?${top}`, body);
    acts.current++;
    setAnswer(cup);
  }
  return { answer, failure, act, again: () => setTries(tries + 1) };
}

/** The reader's table, while it is in play. */
export const ownTable = (cup: CupView) =>
  cup.tables.find(({ code, playing }) => playing && code === cup.table);
