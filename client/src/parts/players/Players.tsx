import { useEffect } from "preact/hooks";
import type { RoomView, SeatView } from "../../protocol";
import { game, isHost, send, room as shown } from "../../room/current";
import { LEVEL_ORDER } from "../../types";
import { closeAside, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { PENCIL } from "../controls/companyIcons";
import { Toggle } from "../controls/fields";
import { CLOSE, MINUS, PLUS } from "../controls/icons";
import { Sheet } from "../controls/Sheet";
import { LEVELS } from "../rules/levels";
import { FEWEST_SEATS, MOST_SEATS } from "./company";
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
          aria-label="Edit your name"
          onClick={() => showAside(<RenameSheet />)}
        />
      );
    }
    if (!isHost.value) return null;
    if (!player || player.bot) return <BotChoice seat={seat} player={player} />;
    return (
      <Button
        kind="quiet"
        icon={CLOSE}
        aria-label={`Remove ${player.name}`}
        onClick={() => showAside(<RemoveSheet seat={seat} name={player.name} />)}
      />
    );
  }
  return (
    <>
      <Places room={room} control={control} />
      {isHost.value && (
        <Toggle
          label="Lock the table"
          detail="Nobody new can join or watch."
          value={room.settings.private}
          onChange={(locked) => send({ t: "lock", locked })}
        />
      )}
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
        aria-label="Take a seat away"
        disabled={seats.length === FEWEST_SEATS || (!!last && !last.bot)}
        onClick={() => resize(-1)}
      />
      <span>{seats.length} seats</span>
      <Button
        icon={PLUS}
        aria-label="Add a seat"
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
      aria-label={`Bot in seat ${seat + 1}`}
      value={player?.bot ?? ""}
      onChange={({ currentTarget }) => {
        const bot = LEVEL_ORDER.find((level) => level === currentTarget.value) ?? null;
        send({ t: "set_seat", seat, bot });
      }}
    >
      {!game.value && <option value="">{player ? "No bot" : "Add a bot"}</option>}
      {LEVEL_ORDER.map((level) => (
        <option key={level} value={level}>
          {LEVELS[level].name}
        </option>
      ))}
    </select>
  );
}

function RemoveSheet({ seat, name }: { seat: number; name: string }) {
  // The question is about a person, and somebody else may take the seat while it is open.
  const stillThere = shown.value?.seats[seat]?.name === name;
  useEffect(() => {
    if (!stillThere) closeAside();
  }, [stillThere]);
  function remove(mayReturn: boolean) {
    const bot = game.value ? (shown.value?.settings.bots ?? null) : null;
    if (stillThere) send({ t: "set_seat", seat, bot, may_return: mayReturn });
    closeAside();
  }
  return (
    <Sheet title={`Remove ${name}?`} onClose={closeAside}>
      {game.value && <p>A bot takes over their cards and their score.</p>}
      <Button kind="primary" onClick={() => remove(true)}>
        Free the seat
      </Button>
      <p class="muted">For somebody who is not playing tonight. They can watch, or join again.</p>
      <Button kind="danger" onClick={() => remove(false)}>
        Remove for good
      </Button>
      <p class="muted">The link will no longer let them in.</p>
    </Sheet>
  );
}
