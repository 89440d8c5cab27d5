import { useEffect } from "preact/hooks";
import { openRoom } from "../room/open";
import { Waiting } from "../ui/Page";

/** `/?daily=1`. */
export function DailyNow() {
  useEffect(() => void openRoom({ daily: "today" }, { replace: true }), []);
  return <Waiting>Shuffling…</Waiting>;
}
