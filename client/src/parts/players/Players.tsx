import type { VNode } from "preact";
import type { RoomView, SeatView, WatcherView } from "../../protocol";
import { isHost } from "../../room/current";
import { showAside } from "../controls/aside";
import { HiddenNameNote } from "../names/hidden";
import { BotSheet, PersonSheet } from "./hostSheets";
import { otherName } from "./news";
import { RenameSheet } from "./OwnActions";
import { Places } from "./Places";

const opens = (sheet: VNode) => () => showAside(sheet);

/** The seats. All that this person may do about one is behind a tap on it. */
export function Players({ room }: { room: RoomView }) {
  function onPerson({ person, name }: SeatView | WatcherView) {
    if (person === room.person) return opens(<RenameSheet />);
    if (!isHost.value || typeof person !== "number") return undefined;
    return opens(<PersonSheet person={person} name={name} />);
  }
  function onSeat(seat: number, player: SeatView | null) {
    if (player && !player.bot) return onPerson(player);
    return isHost.value ? opens(<BotSheet seat={seat} />) : undefined;
  }
  return (
    <>
      {otherName.value && <HiddenNameNote here={otherName.value} />}
      <Places room={room} onSeat={onSeat} onWatcher={isHost.value ? onPerson : undefined} />
    </>
  );
}
