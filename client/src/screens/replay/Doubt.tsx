import { Card, CardBack, SuitSign } from "../../parts/cards/Card";
import { isEight } from "../../parts/cards/cards";
import type { Event, Mark } from "../../protocol";
import type { Card as CardCode, Suit } from "../../types";
import { advice } from "./frames";
import "./doubt.css";

interface Shown {
  cards: CardCode[];
  suit?: Suit | null;
  draws: boolean;
}

function made(events: Event[]): Shown {
  const played = events.filter((event) => event.e === "played");
  const eight = played.find(({ card }) => isEight(card));
  return {
    cards: played.map(({ card }) => card),
    suit: eight?.suit,
    draws: events[0]?.e !== "passed",
  };
}

function advised({ move }: Mark): Shown {
  if (move.t !== "play") return { cards: [], draws: move.t === "draw" };
  return { cards: [move.card, ...(move.also ?? [])], suit: move.suit, draws: false };
}

function MoveShown({ by, cards, suit, draws }: Shown & { by: string }) {
  return (
    <div class="doubt-move">
      <span>
        {cards.map((card, at) => (
          <Card key={at} card={card} compact />
        ))}
        {!cards.length && (draws ? <CardBack /> : <b class="card">Pass</b>)}
        {suit && <SuitSign suit={suit} />}
      </span>
      <bdi>{by}</bdi>
    </div>
  );
}

/** The move that comes next, whose `events` these are, beside the one that Expert prefers. */
export function Doubt({ mark, name, events }: { mark: Mark; name: string; events: Event[] }) {
  return (
    <div class="doubt">
      <div class="doubt-moves" aria-hidden="true">
        <MoveShown by={name} {...made(events)} />
        <MoveShown by="Expert" {...advised(mark)} />
      </div>
      <p>
        <b>Next move:</b> {advice(mark)} {mark.reason}
      </p>
    </div>
  );
}
