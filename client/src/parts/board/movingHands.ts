// Hands that change seats, as a few backs flying from each to the next.
import type { GameView, Rotated, Swapped } from "../../protocol";
import { atSeat, boxOf, sendBack } from "./flights";

const MOST_BACKS = 4;
/** The card that moved them lands first. */
const WAIT = 4;

function trips(event: Swapped | Rotated, { counts, out }: GameView): number[][] {
  if (event.e === "swapped") {
    return [
      [event.seat, event.with],
      [event.with, event.seat],
    ];
  }
  const seats = [...counts.keys()].filter((seat) => !out?.includes(seat));
  return seats.map((seat, at) => [seat, seats.at((at + event.direction) % seats.length) ?? seat]);
}

/** `game` is as the hands left it. */
export function moveHands(event: Swapped | Rotated, game: GameView): void {
  const box = (seat: number) => boxOf(atSeat(seat)) ?? boxOf(".hand .card");
  for (const [from = 0, to = 0] of trips(event, game)) {
    for (let back = 0; back < Math.min(game.counts[to] ?? 0, MOST_BACKS); back++) {
      sendBack(box(to), WAIT + back, box(from));
    }
  }
}
