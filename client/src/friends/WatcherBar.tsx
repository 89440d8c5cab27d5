import { room } from "../room/state";

/** Where the hand would be, for somebody with no seat. */
export function WatcherBar() {
  return <p>{room.value?.waiting ? "You will be dealt in next round." : "You are watching."}</p>;
}
