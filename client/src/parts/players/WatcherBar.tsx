import { t } from "../../platform/language/words";
import { removal, room, send, together } from "../../room/current";
import { Confirm, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { ToStandings } from "../cups/ToStandings";
import { FindAnother } from "../online/atTable";
import { whyUnseated } from "./notices";
import { prospects } from "./prospects";
import "./tools.css";

/** Where the hand would be, for somebody with no seat. */
export function WatcherBar() {
  if (!room.value || together.value) return null;
  return (
    <div class="watcher-bar">
      <p role="status">
        {removal.value && `${whyUnseated(removal.value)} `}
        {prospects(room.value)}
      </p>
      {!room.value.waiting &&
        (room.value.kind === "public" ? (
          <FindAnother />
        ) : room.value.cup ? (
          <ToStandings />
        ) : (
          <Button kind="primary" onClick={() => send({ t: "sit" })}>
            {t("Take a seat")}
          </Button>
        ))}
      {room.value.may_start_afresh && (
        <Button kind="primary" onClick={startAfresh}>
          {t("Start afresh")}
        </Button>
      )}
    </div>
  );
}

function startAfresh(): void {
  showAside(
    <Confirm
      title={t("End this match?")}
      yes={t("End the match")}
      onYes={() => send({ t: "to_lobby" })}
    >
      {t("It will have no winner. You go to the lobby, where you get a seat and can deal.")}
    </Confirm>,
  );
}
