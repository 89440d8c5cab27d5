import type { ComponentChildren } from "preact";
import { listed } from "../../platform/language/formats";
import type { RoomView, SeatView } from "../../protocol";
import { classes } from "../controls/classes";
import { count } from "../controls/text";
import { Face } from "../faces/Face";
import { LEVELS } from "../rules/levels";
import { inLine, onlookers } from "./company";
import "./places.css";

const MOST_NAMED = 8;

interface Props {
  room: RoomView;
  /** What can be done about a seat, at the end of its row. */
  control?: (seat: number, player: SeatView | null) => ComponentChildren;
}

function describe(room: RoomView, seat: number, player: SeatView): string {
  const wins = room.tally[seat];
  return [
    seat === room.you && "You",
    seat === room.host && "Host",
    player.bot && `${LEVELS[player.bot].name} bot`,
    player.agent && "Program",
    !player.connected && (player.autoplay ? "Away, stand-in playing" : "Away"),
    wins && count(wins, "win"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function few(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} others`] : names);
}

/** Every seat in the order of play, and then those who have none. */
export function Places({ room, control }: Props) {
  const standing = { "Waiting for a seat": inLine(room), Watching: onlookers(room) };
  return (
    <div class="places">
      <ol aria-label="Seats">
        {room.seats.map((player, seat) => (
          <li key={seat} class={classes(player && !player.connected && "away")}>
            {player ? <Face seat={seat} player={player} /> : <span class="face vacant" />}
            <p>
              {player ? <bdi>{player.name}</bdi> : <i>Empty seat</i>}{" "}
              {player && <small>{describe(room, seat, player)}</small>}
            </p>
            {control?.(seat, player)}
          </li>
        ))}
      </ol>
      {Object.entries(standing).map(
        ([what, names]) =>
          names.length > 0 && (
            <p key={what} class="unseated">
              <b>{what}:</b> {few(names)}
            </p>
          ),
      )}
    </div>
  );
}
