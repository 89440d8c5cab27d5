import { useEffect, useState } from "preact/hooks";
import { asFailure, type Failure } from "./failure";

export interface Asked<Answer> {
  answer?: Answer;
  failure?: Failure;
  again: () => void;
}

/** Asks whenever `key` changes. The last answer stays until the next has come. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: string): Asked<Answer> {
  const [outcome, setOutcome] = useState<{ answer?: Answer; failure?: Failure }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setOutcome({ answer }),
      (error) => wanted && setOutcome({ failure: asFailure(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  return { ...outcome, again: () => setTries((tried) => tried + 1) };
}
