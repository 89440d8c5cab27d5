// What the coach says. It explains the moves that the server allows, and decides nothing.
import { isEight, suitOf } from "../../parts/cards/cards";
import { cardName, rankName, suitName } from "../../parts/cards/names";
import { listed } from "../../platform/language/formats";
import type { Event, GameView } from "../../protocol";
import { seatName } from "../../room/current";
import type { Card } from "../../types";

export interface Advice {
  text: string;
  /** For `spotlight`. */
  points?: string[];
}

const LEARNER = 0;
const BOT = 1;

const ownMoves = (events: Event[]) =>
  events.filter(
    (event) => "seat" in event && event.seat === LEARNER && /^(played|drew|passed)$/.test(event.e),
  );

export function advise(game: GameView, events: Event[], namingSuit: boolean): Advice {
  const last = ownMoves(events).at(-1);
  if (game.result) return { text: "Your hand is empty, so you win!" };
  if (!game.legal) return { text: whileWaiting(game, last) };
  if (namingSuit) return { text: whichSuit(game.hand) };
  const [card, other] = game.legal.play.toSorted((a, b) => +isEight(a) - +isEight(b));
  if (!card) return { text: whyDraw(game, last), points: ["stock"] };
  const points = other && !isEight(other) ? [card, other] : [card];
  return { text: whyPlay(game, last, card, other), points };
}

function whileWaiting({ hand, suit }: GameView, last: Event | undefined): string {
  const bot = seatName(BOT);
  if (!last) return `${bot} goes first this time. Watch the pile.`;
  if (last.e !== "played") return "Three draws is the limit, so your turn passes.";
  if (!isEight(last.card)) return `Good. Now ${bot} has to match your ${cardName(last.card)}.`;
  return hand.some((card) => suitOf(card) === suit)
    ? `Good. Now ${bot} has to follow ${suitName(suit)}.`
    : `Bold: you hold no ${suitName(suit)}! Let’s see what ${bot} does.`;
}

function whichSuit(hand: Card[]): string {
  const held = hand.filter((card) => !isEight(card)).map((card) => suitName(suitOf(card)));
  const suits = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(held));
  return `Your eight chooses the next suit. Name ${suits}, so that you can follow it yourself.`;
}

function whyDraw({ drawn, hand }: GameView, last: Event | undefined): string {
  if (!last) return "One card from winning, but it does not fit. When nothing fits, you draw.";
  if (!drawn) return "Stuck again, so draw. You may take up to three cards in a turn.";
  return `The ${cardName(hand.at(-1) ?? "")} does not fit either, so you keep it. Draw again.`;
}

function whyPlay(game: GameView, last: Event | undefined, card: Card, other?: Card): string {
  const name = cardName(card);
  const suit = suitName(game.suit);
  const by = (fitting: Card) => (suitOf(fitting) === game.suit ? "suit" : "rank");
  if (isEight(card)) return `You have no ${suit}, but an eight is wild. Play it on anything!`;
  if (other && isEight(other)) {
    return `${seatName(BOT)}’s eight named ${suit}. Follow with your ${name}, and save your own eight.`;
  }
  if (other) {
    const both = [card, other].map((each) => `the ${cardName(each)} by ${by(each)}`);
    return `Two cards fit: ${listed(both)}. Play either.`;
  }
  if (game.drawn) return `The ${name} fits! Play a card like that as soon as you draw it.`;
  if (!last) return `The aim is to empty your hand. The pile shows ${suit}, so play your ${name}.`;
  if (last.e === "passed") {
    return `After three draws your turn passed. But now the ${name} that you drew fits: play it.`;
  }
  if (game.hand.length === 1) return `Your last card matches the ${by(card)}. Play it to win!`;
  return by(card) === "suit"
    ? `The pile shows ${suit}, so play your ${name}.`
    : `You have no ${suit}, but the same rank will do. Play your ${rankName(card)} on the ${rankName(game.top)}.`;
}
