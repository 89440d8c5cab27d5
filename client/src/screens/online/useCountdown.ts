import { useEffect, useState } from "preact/hooks";

/** Whole seconds that are left of `ms`, which starts again when `ms` changes. */
export function useCountdown(ms: number | null): number | null {
  const [left, setLeft] = useState(ms);
  useEffect(() => {
    setLeft(ms);
    if (ms === null) return;
    const until = performance.now() + ms;
    const timer = setInterval(() => setLeft(Math.max(0, until - performance.now())), 250);
    return () => clearInterval(timer);
  }, [ms]);
  return left === null ? null : Math.ceil(left / 1000);
}
