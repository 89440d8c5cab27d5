import type { ComponentChildren } from "preact";
import type { Event, GameView, SeatView } from "../../protocol";
import type { Card } from "../../types";
import type { Powers } from "../cards/powers";
import { classes } from "../controls/classes";
import { Piles } from "./Piles";
import { Seat } from "./Seat";
import "./board.css";

/** How many of the other seats go on each side, by how many there are. The rest go on top. */
const PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3];
const MOST_SEATS_UNPACKED = 8;

interface Props {
  game: GameView;
  seats: (SeatView | null)[];
  powers: Powers;
  /** The seat at the bottom. A player's own is drawn with their hand, and so not here. */
  you: number | null;
  /** Every seat's cards, to be shown face up; `you` is then drawn too. */
  hands?: Card[][];
  /** The round so far, from which the pile gets the cards under its top. */
  events?: Event[];
  /** Replaces the plain stock, as with a button. */
  stock?: ComponentChildren;
}

/** The seats around the stock and the pile. It fills its parent, which must have a height. */
export function Board({ game, seats, powers, you, hands, events = [], stock }: Props) {
  const bottom = you ?? 0;
  const total = game.counts.length;
  const others = Array.from({ length: total - 1 }, (_, at) => (bottom + 1 + at) % total);
  const side = PER_SIDE[others.length] ?? 0;
  const place = (where: string, numbers: number[]) => (
    <div class={`seats ${where}`}>
      {numbers.map((seat) => (
        <Seat
          key={seat}
          seat={seat}
          player={seats[seat]}
          game={game}
          powers={powers}
          hand={hands?.[seat]}
        />
      ))}
    </div>
  );
  return (
    <div class="board">
      <div
        class={classes(
          "board-grid",
          side > 1 && "crowded",
          total > MOST_SEATS_UNPACKED && "packed",
        )}
      >
        {place("left", others.slice(0, side))}
        {place("top", others.slice(side, others.length - side))}
        {place("right", others.slice(others.length - side))}
        <Piles game={game} powers={powers} events={events} stock={stock} />
        {(you === null || hands) && place("bottom", [bottom])}
      </div>
    </div>
  );
}
