import { room } from "../room/state";

/** In the table's top bar, unless the person is alone with bots. */
export function TableTools() {
  return <span class="spoken">Table {room.value?.code}</span>;
}
