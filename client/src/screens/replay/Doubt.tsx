import { Card, CardBack, SuitSign } from "../../parts/cards/Card";
import { markInWords, reasonFor } from "../../parts/commentary/advice";
import { LEVELS } from "../../parts/rules/levels";
import { t } from "../../platform/language/words";
import type { Event, Mark } from "../../protocol";
import type { Card as CardCode, Suit } from "../../types";
import "./doubt.css";

interface Shown {
  cards: CardCode[];
  suit?: Suit | null;
  draws: boolean;
}

function made(events: Event[]): Shown {
  const played = events.filter((event) => event.e === "played");
  return {
    cards: played.map(({ card }) => card),
    suit: played.find(({ wild }) => wild)?.suit,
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
        {!cards.length && (draws ? <CardBack /> : <b class="card">{t("Pass")}</b>)}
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
        <MoveShown by={LEVELS.expert.name} {...advised(mark)} />
      </div>
      <p>
        <b>{t("Next move:")}</b> {markInWords(mark)} {reasonFor(mark)}
      </p>
    </div>
  );
}
