import { Card } from "../../parts/cards/Card";
import { points } from "../../parts/cards/cards";
import { inOrder } from "../../parts/cards/order";
import { classes } from "../../parts/controls/classes";
import { count } from "../../parts/controls/text";
import type { GameView, Result, RoomView } from "../../protocol";
import { seatName } from "../../room/current";

interface Props {
  room: RoomView;
  game: GameView;
  result: Result;
}

/** Every hand as it ended, best score first. */
export function Leftovers({ room, game, result }: Props) {
  const rows = result.hands
    .map((hand, seat) => ({
      seat,
      hand: inOrder(hand, "rank"),
      worth: hand.reduce((sum, card) => sum + points(card), 0),
      score: game.scores[seat] ?? 0,
    }))
    .sort((a, b) => b.score - a.score || a.worth - b.worth);
  return (
    <table class="leftovers">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Cards left</th>
          <th scope="col">Worth</th>
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, hand, worth, score }) => (
          <tr key={seat} class={classes(seat === result.winner && "winner")}>
            <th scope="row">
              <bdi>{seatName(seat)}</bdi>
              <small>
                {count(result.turns[seat] ?? 0, "turn")}
                {!room.seats[seat]?.bot && room.seats[seat]?.ready && <b> ✓ Ready</b>}
              </small>
            </th>
            <td>
              <div class="open-hand">
                {hand.map((card, at) => (
                  <Card key={`${card}${at}`} card={card} named compact />
                ))}
              </div>
              {!hand.length && <i>Went out</i>}
              {hand.length > 1 && <small class="sum">{hand.map(points).join(" + ")}</small>}
            </td>
            <td>{worth}</td>
            <td>
              <b>{score}</b>
              {seat === result.winner && score > result.points && <small>+{result.points}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
