import type { ComponentChildren } from "preact";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { RoomView, SeatView, WatcherView } from "../../protocol";
import { classes } from "../controls/classes";
import { Face } from "../faces/Face";
import { LEVELS } from "../rules/levels";
import { inLine, onlookers } from "./company";
import "./places.css";

const MOST_NAMED = 8;

interface Props {
  room: RoomView;
  /** What can be done about a seat, at the end of its row. */
  control?: (seat: number, player: SeatView | null) => ComponentChildren;
  /** Draws somebody who has no seat. Without it they are named in a line. */
  watcher?: (watcher: WatcherView) => ComponentChildren;
}

function describe(room: RoomView, seat: number, player: SeatView): string {
  const wins = room.tally[seat];
  return [
    seat === room.you && t("You"),
    seat === room.host && t("Host"),
    player.bot && t("{level} bot", { level: LEVELS[player.bot].name }),
    player.agent && t("Program"),
    !player.connected && (player.autoplay ? t("Away, stand-in playing") : t("Away")),
    wins && t("{wins, plural, one {# win} other {# wins}}", { wins }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function few(people: WatcherView[]): string {
  const names = people.map(({ name }) => name);
  const more = names.length - MOST_NAMED;
  if (more < 2) return listed(names);
  const others = t("{more, plural, one {# other} other {# others}}", { more });
  return listed([...names.slice(0, MOST_NAMED), others]);
}

/** Every seat in the order of play, and then those who have none. */
export function Places({ room, control, watcher }: Props) {
  const unseated = (label: string, people: WatcherView[]) =>
    people.length > 0 && (
      <p class={classes("unseated", watcher && "spread")}>
        <b>{label}</b> {watcher ? people.map(watcher) : few(people)}
      </p>
    );
  return (
    <div class="places">
      <ol aria-label={t("Seats")}>
        {room.seats.map((player, seat) => (
          <li key={seat} data-place={seat} class={classes(player && !player.connected && "away")}>
            {player ? <Face seat={seat} player={player} /> : <span class="face vacant" />}
            <p>
              {player ? <bdi>{player.name}</bdi> : <i>{t("Empty seat")}</i>}{" "}
              {player && <small>{describe(room, seat, player)}</small>}
            </p>
            {control?.(seat, player)}
          </li>
        ))}
      </ol>
      {unseated(t("Waiting for a seat:"), inLine(room))}
      {unseated(t("Watching:"), onlookers(room))}
    </div>
  );
}
