import { formatNumber, listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { RoomView, SeatView, WatcherView } from "../../protocol";
import { Button } from "../controls/Button";
import { classes } from "../controls/classes";
import { Icon } from "../controls/Icon";
import { PLUS } from "../controls/icons";
import { Face } from "../faces/Face";
import { LEVELS } from "../rules/levels";
import { SideSign } from "../rules/Side";
import { inLine, onlookers } from "./company";
import "./places.css";

const MOST_NAMED = 8;

type Tap = (() => void) | undefined;

interface Props {
  room: RoomView;
  /** What a tap on a seat does, where it does anything. */
  onSeat?: (seat: number, player: SeatView | null) => Tap;
  /** The same for somebody who has no seat. Without it they are named in a line. */
  onWatcher?: (watcher: WatcherView) => Tap;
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
export function Places({ room, onSeat, onWatcher }: Props) {
  const watcher = (each: WatcherView) => {
    const [tap, name] = [onWatcher?.(each), <bdi key={each.person}>{each.name}</bdi>];
    return tap ? (
      <Button key={each.person} aria-haspopup="dialog" onClick={tap}>
        {name}
      </Button>
    ) : (
      name
    );
  };
  const unseated = (label: string, people: WatcherView[]) =>
    people.length > 0 && (
      <p class={classes("unseated", onWatcher && "spread")}>
        <b>{label}</b> {onWatcher ? people.map(watcher) : few(people)}
      </p>
    );
  return (
    <div class="places">
      <ol aria-label={t("Seats")}>
        {room.seats.map((player, seat) => (
          <li key={seat} data-place={seat} class={classes(player && !player.connected && "away")}>
            <Place room={room} seat={seat} tap={onSeat?.(seat, player)} />
          </li>
        ))}
      </ol>
      {unseated(t("Waiting for a seat:"), inLine(room))}
      {unseated(t("Watching:"), onlookers(room))}
    </div>
  );
}

function Place({ room, seat, tap }: { room: RoomView; seat: number; tap: Tap }) {
  const player = room.seats[seat];
  const side = room.settings.rules.partners && <SideSign seat={seat} named />;
  const contents = player ? (
    <>
      <Face seat={seat} player={player} />
      <span class="place-words">
        <bdi>{player.name}</bdi> {side}
        <small>{describe(room, seat, player)}</small>
      </span>
    </>
  ) : (
    <>
      <span class="face vacant">{tap && <Icon path={PLUS} />}</span>
      <span class="place-words">
        <small>
          {t("Empty seat")} {side}
        </small>{" "}
        <span class="spoken">{formatNumber(seat + 1)}</span>
      </span>
    </>
  );
  return tap ? (
    <Button class="place" aria-haspopup="dialog" onClick={tap}>
      {contents}
    </Button>
  ) : (
    <div class="place">{contents}</div>
  );
}
