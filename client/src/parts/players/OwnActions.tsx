import type { VNode } from "preact";
import { t } from "../../platform/language/words";
import { copy } from "../../platform/notices/share";
import type { RoomView } from "../../protocol";
import { game, rename, send, room as table } from "../../room/current";
import { Confirm, closeAside, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { CHAIR, COPY, DOOR, EYE, PENCIL, PHONE, TV } from "../controls/companyIcons";
import { Icon } from "../controls/Icon";
import { Sheet } from "../controls/Sheet";
import { NameForm } from "../forms/forms";
import { Address } from "../invite/Code";
import { useInviteLink } from "../invite/Invite";
import { MoveOffer } from "../transfer/MoveDevice";
import { RENAMED } from "./notices";

/** A button that closes the menu it is in, if any, and opens a sheet or acts. */
export function menuItem(onChosen?: () => void) {
  return (icon: string, label: string, action: VNode | (() => void)) => (
    <Button
      icon={icon}
      onClick={() => {
        onChosen?.();
        if (typeof action === "function") action();
        else showAside(action);
      }}
    >
      {label}
    </Button>
  );
}

/** What anyone at a shared table may do about their own place. */
export function OwnActions({ room, onChosen }: { room: RoomView; onChosen?: () => void }) {
  const item = menuItem(onChosen);
  const holdsCards = room.you !== null && !!game.value;
  const botKeepsSeat = t(
    "A bot plays on with your cards and your score. You can have them back for as long as it holds your seat.",
  );
  const isLastHost = room.hosting && room.seats.every((s, at) => !s || s.bot || at === room.you);
  const stand = () => send({ t: "stand" });
  const standing = (
    <Confirm title={t("Give up your seat?")} yes={t("Just watch")} onYes={stand}>
      {botKeepsSeat}
    </Confirm>
  );
  const leaving = (
    <Confirm title={t("Leave the table?")} yes={t("Leave")} onYes={() => send({ t: "leave" })}>
      {holdsCards && `${botKeepsSeat} `}
      {room.settings.private && !isLastHost
        ? t("The table is locked, so you cannot come back until it is unlocked.")
        : t("The same link brings you back.")}
    </Confirm>
  );
  return (
    <>
      {room.you === null && !room.waiting
        ? item(CHAIR, t("Take a seat"), () => send({ t: "sit" }))
        : item(EYE, t("Just watch"), holdsCards ? standing : stand)}
      {room.you === null && item(PENCIL, t("Your name"), <RenameSheet />)}
      {item(TV, t("Show on TV"), <TvSheet code={room.code} locked={room.settings.private} />)}
      {item(PHONE, t("Switch device"), <MoveSheet />)}
      {item(DOOR, t("Leave"), leaving)}
    </>
  );
}

export function RenameSheet() {
  function save() {
    closeAside();
    rename();
  }
  return (
    <Sheet title={t("Change your name")} onClose={closeAside}>
      {table.value?.renamed ? (
        <p>{RENAMED}</p>
      ) : (
        <NameForm action={t("Save")} autofocus onNamed={save} />
      )}
    </Sheet>
  );
}

function MoveSheet() {
  return (
    <Sheet title={t("Switch device")} onClose={closeAside}>
      <MoveOffer />
    </Sheet>
  );
}

function TvSheet({ code, locked }: { code: string; locked: boolean }) {
  const link = useInviteLink(code);
  return (
    <Sheet title={t("Show on TV")} onClose={closeAside}>
      <p>
        {t(
          "The TV view shows the table, the scores and how to join, and nobody’s hand. Open this address on the big screen:",
        )}
      </p>
      <Address large link={link && `${link}/tv`} />
      {locked && (
        <p class="note">{t("The host has to unlock the table to let a new screen in.")}</p>
      )}
      <div class="pair">
        <Button icon={COPY} disabled={!link} onClick={() => copy(`${link}/tv`, t("Link copied."))}>
          {t("Copy link")}
        </Button>
        <a class="button" href={`r/${code}/tv`} target="_blank" rel="noopener">
          <Icon path={TV} />
          {t("Open here")}
        </a>
      </div>
    </Sheet>
  );
}
