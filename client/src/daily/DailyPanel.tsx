import { room } from "../room/state";

/** In a daily's results, which have no button of their own for another game. */
export function DailyPanel() {
  return <p>Par is {room.value?.attempt?.par}.</p>;
}
