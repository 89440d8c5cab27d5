import type { GameView, SeatView } from "../../protocol";
import type { Card as CardCode } from "../../types";
import { Card, CardBack } from "../cards/Card";
import { inOrder } from "../cards/order";
import { classes } from "../controls/classes";
import { count } from "../controls/text";
import { Face } from "../faces/Face";
import { bubbles } from "./bubbles";
import { TurnClock } from "./Clock";
import "./seat.css";

const MOST_BACKS = 9;

interface Props {
  seat: number;
  player: SeatView | null | undefined;
  game: GameView;
}

/** Somebody's place at the table: their cards, face down unless `hand` is given, and their plate. */
export function Seat({ hand, ...props }: Props & { hand?: CardCode[] }) {
  const held = props.game.counts[props.seat] ?? 0;
  const backs = Math.min(held, MOST_BACKS);
  return (
    <div class="seat" data-seat={props.seat}>
      <Plate {...props} />
      {hand ? (
        <div class="open-hand">
          {inOrder(hand, "suit").map((card, at) => (
            <Card key={`${card}${at}`} card={card} named compact />
          ))}
        </div>
      ) : (
        <div class="fan" role="img" aria-label={count(held, "card")}>
          {Array.from({ length: backs }, (_, at) => (
            <span
              key={at}
              style={{ rotate: `${(at - (backs - 1) / 2) * Math.min(10, 44 / backs)}deg` }}
            >
              <CardBack />
            </span>
          ))}
          {held > 1 && <b class="held">{held}</b>}
          {held === 1 && <b class="held last">Last card</b>}
        </div>
      )}
      {!hand && props.player && <Face seat={props.seat} player={props.player} />}
    </div>
  );
}

function mark({ bot, connected, autoplay, ready }: SeatView): string | null {
  if (bot) return null;
  if (autoplay) return "Stand-in";
  if (!connected) return "Away";
  return ready ? "Ready" : null;
}

/** A name and a score, lit when it is that seat's turn. */
export function Plate({
  seat,
  player,
  game,
  name = player?.name ?? "",
}: Props & { name?: string }) {
  const onTurn = game.turn === seat;
  const note = player && mark(player);
  const bubble = bubbles.value.find((shown) => shown.seat === seat);
  return (
    <div class={classes("plate", onTurn && "on-turn")} aria-current={onTurn}>
      <bdi class="plate-name">{name}</bdi>
      <span class="plate-score">
        {note ? <b class="mark">{note}</b> : count(game.scores[seat] ?? 0, "pt")}
        {player?.agent && " · bot"}
      </span>
      {onTurn && <TurnClock own={!!game.legal} />}
      {bubble && (
        <span key={bubble} class="bubble" aria-hidden="true">
          {bubble.text}
        </span>
      )}
    </div>
  );
}
