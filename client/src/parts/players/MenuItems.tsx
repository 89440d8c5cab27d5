import { setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { isOfflineCode } from "../../platform/net/reach";
import { navigate } from "../../platform/router";
import type { RoomView } from "../../protocol";
import { alone, health, isHost, room, send } from "../../room/current";
import { showAside } from "../controls/aside";
import { DOOR } from "../controls/companyIcons";
import { Choice } from "../controls/fields";
import { BACK, PEOPLE, PLUS } from "../controls/icons";
import { ToStandings } from "../cups/ToStandings";
import { leavePublicTable } from "../online/atTable";
import { PACES } from "../rules/paces";
import { botSeats } from "./company";
import { menuItem, OwnActions } from "./OwnActions";
import { backToLobby, InviteSheet, PlayersSheet } from "./tableSheets";
import "./tools.css";

/** The part of the table's menu that depends on the kind of room, and on who is asking. */
export function MenuItems({ onClose }: { onClose: () => void }) {
  if (!room.value) return null;
  const item = menuItem(onClose);
  if (room.value.cup) {
    return (
      <div class="menu">
        {item(PEOPLE, t("Players"), <PlayersSheet />)}
        <ToStandings />
      </div>
    );
  }
  if (room.value.kind === "public") {
    return (
      <div class="menu">
        {item(PEOPLE, t("Players"), <PlayersSheet />)}
        {item(DOOR, t("Leave"), leavePublicTable)}
      </div>
    );
  }
  return (
    <>
      {room.value.kind === "solo" &&
        !isOfflineCode(room.value.code) &&
        item(PEOPLE, t("Unlock this table and invite friends"), openUp)}
      {room.value.kind === "puzzle" && item(BACK, t("All puzzles"), () => navigate("puzzles"))}
      {!alone.value && (
        <>
          <h3 class="menu-part">{t("Table {code}", { code: room.value.code })}</h3>
          <div class="menu">
            {item(PLUS, t("Invite"), <InviteSheet />)}
            {item(PEOPLE, t("Players"), <PlayersSheet />)}
            {isHost.value && item(BACK, t("Back to lobby"), backToLobby)}
            <OwnActions room={room.value} onChosen={onClose} />
          </div>
        </>
      )}
      {isHost.value && botSeats(room.value) > 0 && <Pace room={room.value} />}
    </>
  );
}

function Pace({ room }: { room: RoomView }) {
  function change(botDelayMs: number) {
    send({ t: "configure", settings: { bot_delay_ms: botDelayMs } });
    if (alone.value) setup.value = { ...setup.value, botDelayMs };
  }
  return (
    <Choice
      label={t("Bots’ pace")}
      value={room.settings.bot_delay_ms}
      options={PACES}
      onChange={change}
    />
  );
}

/** The sheet shows once the table is unlocked, since that is when it gets its tools. */
function openUp(): void {
  send({ t: "lock", locked: false });
  if (health.value === "live") showAside(<InviteSheet />);
}
