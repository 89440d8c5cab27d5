import { useEffect } from "preact/hooks";
import { type Asked, useAnswer } from "./useAnswer";

const ASK_EVERY_MS = 60_000;

/**
 * For what another tab, another person or midnight can change. Asks again when the person or the
 * network comes back, and each minute while the page is shown. `ask` must be safe to repeat.
 */
export function useFreshAnswer<Answer>(ask: () => Promise<Answer>, key: string): Asked<Answer> {
  const asked = useAnswer(ask, key);
  useEffect(() => {
    const refresh = () => document.hidden || asked.again();
    const timer = setInterval(refresh, ASK_EVERY_MS);
    const listening = new AbortController();
    for (const event of ["visibilitychange", "focus", "online"]) {
      addEventListener(event, refresh, { signal: listening.signal });
    }
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);
  return asked;
}
