import type { RoomView } from "../../protocol";
import { room, send } from "../../room/current";
import { Button } from "../controls/Button";
import { count } from "../controls/text";
import { botSeats, inLine, leftOut, MOST_SEATS } from "./company";
import "./tools.css";

function prospects(table: RoomView): string {
  if (!table.waiting) return "You are watching.";
  if (!leftOut(table).length) return "You will be dealt in next round.";
  if (botSeats(table)) {
    return `${inLine(table).length} are in line for ${count(botSeats(table), "seat")} next round, in order of arrival.`;
  }
  return table.seats.length < MOST_SEATS
    ? "Every seat is taken. The host can add one for you between matches."
    : "Every seat is taken. You are in line for the next free one.";
}

/** Where the hand would be, for somebody with no seat. */
export function WatcherBar() {
  if (!room.value) return null;
  return (
    <div class="watcher-bar">
      <p role="status">{prospects(room.value)}</p>
      {!room.value.waiting && (
        <Button kind="primary" onClick={() => send({ t: "sit" })}>
          Take a seat
        </Button>
      )}
    </div>
  );
}
