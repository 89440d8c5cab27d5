import { closeAside } from "../../parts/controls/aside";
import { Sheet } from "../../parts/controls/Sheet";
import { OwnActions } from "../../parts/players/OwnActions";
import { TableSettings } from "../../parts/players/TableSettings";
import { t } from "../../platform/language/words";
import { isHost, room } from "../../room/current";
import "../table/menu.css";

/** What anybody may do about their own place, and then all the rest that a host sets. */
export function LobbyMenu() {
  if (!room.value) return null;
  return (
    <Sheet title={t("Menu")} onClose={closeAside}>
      <div class="menu">
        <OwnActions room={room.value} onChosen={closeAside} />
      </div>
      {isHost.value && <TableSettings room={room.value} />}
    </Sheet>
  );
}
