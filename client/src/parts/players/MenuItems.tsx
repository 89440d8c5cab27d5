import { alone, health, isHost, room, send } from "../../room/current";
import { showAside } from "../controls/aside";
import { BACK, PEOPLE, PLUS } from "../controls/icons";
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
