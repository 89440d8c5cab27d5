import { health, send } from "../room/connection";
import { alone, isHost, room } from "../room/state";
import { BACK, PEOPLE, PLUS } from "../ui/icons";
import { showAside } from "./aside";
import { menuItem, OwnActions } from "./OwnActions";
import { backToLobby, InviteSheet, PlayersSheet } from "./tableSheets";
import "./tools.css";

/** In the table's menu, except in a daily or a lesson. */
export function MenuItems({ onClose }: { onClose: () => void }) {
  if (!room.value) return null;
  const item = menuItem(onClose);
  if (alone.value) return item(PEOPLE, "Unlock this table and invite friends", openUp);
  return (
    <>
      <h3 class="menu-part">Table {room.value.code}</h3>
      <div class="menu">
        {item(PLUS, "Invite", <InviteSheet />)}
        {item(PEOPLE, "Players", <PlayersSheet />)}
        {isHost.value && item(BACK, "Back to lobby", backToLobby)}
        <OwnActions room={room.value} onChosen={onClose} />
      </div>
    </>
  );
}

/** The sheet shows once the table is unlocked, since that is when it gets its tools. */
function openUp(): void {
  send({ t: "lock", locked: false });
  if (health.value === "live") showAside(<InviteSheet />);
}
