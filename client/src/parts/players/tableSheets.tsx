// The lobby's parts, as sheets over a game in progress.

import { playerName } from "../../platform/device/identity";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { game, isHost, rename, room, send } from "../../room/current";
import { Confirm, closeAside, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { PLUS } from "../controls/icons";
import { Sheet } from "../controls/Sheet";
import { Step } from "../controls/Step";
import { NameForm } from "../forms/forms";
import { Invite } from "../invite/Invite";
import { botSeats, needSeats } from "./company";
import { Players } from "./Players";
import { TableSettings } from "./TableSettings";

export function InviteSheet() {
  if (!room.value) return null;
  // Nobody is asked their name for a game against the computer.
  if (!playerName.value) {
    return (
      <Sheet title={t("Invite")} onClose={closeAside}>
        <NameForm action={t("Save")} autofocus onNamed={rename} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t("Invite")} onClose={closeAside}>
      <Invite code={room.value.code} locked={room.value.settings.private} />
      <p class="muted">
        {botSeats(room.value)
          ? t("A newcomer watches this round, and takes a bot’s seat at the next deal.")
          : t("Every seat is taken, so a newcomer watches until there is one for them.")}
      </p>
    </Sheet>
  );
}

export function PlayersSheet() {
  if (!room.value) return null;
  const actions = room.value.kind !== "public" && !room.value.cup && (
    <>
      {isHost.value && <Button onClick={backToLobby}>{t("Back to lobby")}</Button>}
      <Button kind="primary" icon={PLUS} onClick={() => showAside(<InviteSheet />)}>
        {t("Invite")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("Players")} onClose={closeAside} footer={actions}>
      <Seatless />
      <Players room={room.value} />
      {isHost.value && (
        <Step label={t("Table settings")}>
          <TableSettings room={room.value} />
        </Step>
      )}
    </Sheet>
  );
}

/** Beside the rematch, for the host: the way to other seats or rules. */
export function BetweenMatches() {
  if (!isHost.value) return null;
  return (
    <>
      <Seatless />
      <Button onClick={backToLobby}>{t("Lobby")}</Button>
    </>
  );
}

function Seatless() {
  const names = room.value && isHost.value ? needSeats(room.value) : [];
  if (!names.length) return null;
  return (
    <p class="note seatless">
      {t("Go back to the lobby to add a seat for {names}.", { names: listed(names) })}
    </p>
  );
}

/** Asks first if it would cut a match short. */
export function backToLobby(): void {
  const go = () => send({ t: "to_lobby" });
  if (game.value?.phase === "match_over") go();
  else {
    showAside(
      <Confirm title={t("End this match?")} yes={t("End the match")} onYes={go}>
        {t(
          "Everyone goes back to the lobby, where you can change the seats and the rules. This match will have no winner.",
        )}
      </Confirm>,
    );
  }
}
