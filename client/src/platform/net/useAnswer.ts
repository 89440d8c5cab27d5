import { useEffect, useState } from "preact/hooks";

export interface Asked<Answer> {
  answer?: Answer;
  failure?: Error;
  again: () => void;
}

/** Asks whenever `key` changes. The last answer stays until the next has come. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: string): Asked<Answer> {
  const [outcome, setOutcome] = useState<{ answer?: Answer; failure?: Error }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setOutcome({ answer }),
      (failure: Error) => wanted && setOutcome({ failure }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  return { ...outcome, again: () => setTries((tried) => tried + 1) };
}
