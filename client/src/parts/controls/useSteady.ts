import { useEffect, useState } from "preact/hooks";

const DOUBLE_CLICK_MS = 500;

/** False just after `question` changes, so that a double click cannot both ask and answer it. */
export function useSteady(question: unknown): boolean {
  const [steady, setSteady] = useState(question);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(question), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, [question]);
  return steady === question;
}
