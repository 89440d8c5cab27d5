import { useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { FEWEST_SEATS, needSeats } from "../../parts/players/company";
import { listed } from "../../platform/language/formats";
import { rich, t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { send, useHearer } from "../../room/current";

/** The host's ways to begin. */
export function Deal({ room }: { room: RoomView }) {
  const start = useStart();
  const seats = room.seats.length;
  const taken = room.seats.filter(Boolean).length;
  const seatless = needSeats(room);
  const more = seatless.length;
  // Partners come in pairs, and from four.
  const { partners } = room.settings.rules;
  const added = partners ? more + (more % 2) : more;
  const enough = partners ? taken >= 2 * FEWEST_SEATS && taken % 2 === 0 : taken >= FEWEST_SEATS;
  const makeRoom = () => send({ t: "configure", settings: { seats: seats + added } });
  return (
    <>
      {more > 0 && (
        <Button kind="primary" onClick={makeRoom}>
          {more > 2
            ? rich("Make room <small>for {more} more</small>", {
                more,
                small: (x) => <small>{x}</small>,
              })
            : rich("Make room <small>for {names}</small>", {
                names: listed(seatless),
                small: (x) => <small>{x}</small>,
              })}
        </Button>
      )}
      {enough && taken < seats && (
        <Button onClick={() => start(false)}>
          {rich("Start <small>with just these {taken}</small>", {
            taken,
            small: (x) => <small>{x}</small>,
          })}
        </Button>
      )}
      <Button kind={more ? undefined : "primary"} onClick={() => start(true)}>
        {taken < seats
          ? rich("Deal <small>and add {bots, plural, one {# bot} other {# bots}}</small>", {
              bots: seats - taken,
              small: (x) => <small>{x}</small>,
            })
          : t("Deal")}
      </Button>
    </>
  );
}

/** Deals once, however often it is pressed, unless that is refused or lost. */
function useStart(): (fill: boolean) => void {
  const asked = useRef(false);
  useHearer(() => (message) => {
    if (message.t === "error" || (message.t === "update" && message.sync)) asked.current = false;
  });
  return (fill) => {
    if (asked.current) return;
    asked.current = true;
    send({ t: "start", fill });
  };
}
