import type { GameView, RoomView } from "../../protocol";
import { events, seatName } from "../../room/current";
import { Card } from "../cards/Card";
import { RulesSummary } from "../rules/RulesSummary";
import { goal, targetOf } from "../rules/words";
import { narrate } from "./narration";
import "./notes.css";

const LOGGED_MOVES = 6;
const LEGEND = { "8H": "50", KS: "10", "7D": "7", AC: "1" };

/** The latest moves in words, newest first. */
export const latestMoves = (most: number) =>
  events.value
    .flatMap((event) => narrate(event) ?? [])
    .slice(-most)
    .reverse();

/** The scores, the latest moves, what cards cost and the rules in force. */
export function Notes({ room, game }: { room: RoomView; game: GameView }) {
  const { rules } = room.settings;
  const seats = game.scores.length;
  const target = targetOf(rules, seats);
  return (
    <div class="notes">
      {target && (
        <section>
          <h3>{goal(rules, seats)}</h3>
          {game.scores.map((score, seat) => (
            <p key={seat} class="standing" style={{ "--share": `${(100 * score) / target}%` }}>
              <bdi>{seatName(seat)}</bdi> <b>{score}</b>
            </p>
          ))}
        </section>
      )}
      <section>
        <h3>Latest moves</h3>
        <ol class="move-log">
          {latestMoves(LOGGED_MOVES).map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ol>
      </section>
      <section>
        <h3>Points</h3>
        <div class="legend">
          {Object.entries(LEGEND).map(([card, worth]) => (
            <p key={card}>
              <Card card={card} named compact /> <b>{worth}</b>
            </p>
          ))}
        </div>
        <p class="muted">
          Other cards are worth their number, and all pictures 10. The winner scores what the others
          still hold.
        </p>
      </section>
      <section>
        <h3>{room.settings.lesson ? "In a real game" : "Rules in force"}</h3>
        <RulesSummary rules={rules} seats={seats} />
      </section>
    </div>
  );
}
