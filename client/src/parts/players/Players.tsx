import { t } from "../../platform/language/words";
import type { RoomView, SeatView, WatcherView } from "../../protocol";
import { game, isHost, send } from "../../room/current";
import { LEVEL_ORDER } from "../../types";
import { showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { PENCIL } from "../controls/companyIcons";
import { Toggle } from "../controls/fields";
import { Icon } from "../controls/Icon";
import { CLOSE, MINUS, PLUS } from "../controls/icons";
import { LEVELS } from "../rules/levels";
import { HostChoices } from "../talk/HostChoices";
import { FEWEST_SEATS, MOST_SEATS } from "./company";
import { MakeHostSheet, RemoveSheet } from "./hostSheets";
import { CROWN } from "./icons";
import { RenameSheet } from "./OwnActions";
import { Places } from "./Places";

/** The seats, with all that this person may do about them. */
export function Players({ room }: { room: RoomView }) {
  function control(seat: number, player: SeatView | null) {
    if (seat === room.you) {
      return (
        <Button
          kind="quiet"
          icon={PENCIL}
          aria-label={t("Edit your name")}
          onClick={() => showAside(<RenameSheet />)}
        />
      );
    }
    if (!isHost.value) return null;
    if (!player || player.bot) return <BotChoice seat={seat} player={player} />;
    const { name, person } = player;
    if (typeof person !== "number") return null;
    return (
      <span class="host-tools">
        {player.connected && !player.agent && (
          <Button
            kind="quiet"
            icon={CROWN}
            aria-label={t("Make host: {name}", { name })}
            title={t("Make host")}
            onClick={() => showAside(<MakeHostSheet person={person} name={name} />)}
          />
        )}
        <Button
          kind="quiet"
          icon={CLOSE}
          aria-label={t("Remove {name}", { name })}
          onClick={() => showAside(<RemoveSheet person={person} name={name} />)}
        />
      </span>
    );
  }
  function removable({ name, person }: WatcherView) {
    if (typeof person !== "number" || person === room.person) return <bdi key={person}>{name}</bdi>;
    return (
      <Button
        key={person}
        aria-label={t("Remove {name}", { name })}
        onClick={() => showAside(<RemoveSheet person={person} name={name} />)}
      >
        <bdi>{name}</bdi>
        <Icon path={CLOSE} />
      </Button>
    );
  }
  return (
    <>
      <Places room={room} control={control} watcher={isHost.value ? removable : undefined} />
      {isHost.value && (
        <Toggle
          label={t("Lock the table")}
          detail={t("Nobody new can join or watch.")}
          value={room.settings.private}
          onChange={(locked) => send({ t: "lock", locked })}
        />
      )}
      {isHost.value && <HostChoices settings={room.settings} />}
    </>
  );
}

/** Seats come and go at the end of the table, and never from under a person. */
export function SeatCount({ room: { seats } }: { room: RoomView }) {
  const last = seats.at(-1);
  const resize = (by: number) => send({ t: "configure", settings: { seats: seats.length + by } });
  return (
    <div class="seat-stepper">
      <Button
        icon={MINUS}
        aria-label={t("Take a seat away")}
        disabled={seats.length === FEWEST_SEATS || (!!last && !last.bot)}
        onClick={() => resize(-1)}
      />
      <span>{t("{seats, plural, one {# seat} other {# seats}}", { seats: seats.length })}</span>
      <Button
        icon={PLUS}
        aria-label={t("Add a seat")}
        disabled={seats.length === MOST_SEATS}
        onClick={() => resize(1)}
      />
    </div>
  );
}

function BotChoice({ seat, player }: { seat: number; player: SeatView | null }) {
  return (
    <select
      class="input"
      aria-label={t("Bot in seat {number}", { number: seat + 1 })}
      value={player?.bot ?? ""}
      onChange={({ currentTarget }) => {
        const bot = LEVEL_ORDER.find((level) => level === currentTarget.value) ?? null;
        send({ t: "set_seat", seat, bot });
      }}
    >
      {!game.value && <option value="">{player ? t("No bot") : t("Add a bot")}</option>}
      {LEVEL_ORDER.map((level) => (
        <option key={level} value={level}>
          {LEVELS[level].name}
        </option>
      ))}
    </select>
  );
}
