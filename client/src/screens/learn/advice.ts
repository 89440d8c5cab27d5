// What the coach says. It explains the moves that the server allows, and decides nothing.
import { suitOf } from "../../parts/cards/cards";
import { aRank, cardName, suitName, theCard } from "../../parts/cards/names";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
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
  if (game.result) return { text: t("Your hand is empty, so you win!") };
  if (!game.legal) return { text: whileWaiting(game, last) };
  const wild = game.legal.wild;
  if (namingSuit) return { text: whichSuit(game.hand.filter((card) => !wild.includes(card))) };
  const [card, other] = game.legal.play.filter((each) => !wild.includes(each));
  if (card && wild.length) return { text: whySave(game, card), points: [card] };
  if (card && other) return { text: whyEither(game, card, other), points: [card, other] };
  if (card) return { text: whyPlay(game, last, card), points: [card] };
  if (!wild.length) return { text: whyDraw(game, last), points: ["stock"] };
  const text = t("Nothing else fits, but an eight is wild. Play it on anything!");
  return { text, points: wild.slice(0, 1) };
}

function whileWaiting({ hand, suit }: GameView, last: Event | undefined): string {
  const name = seatName(BOT);
  if (!last) return t("{name} goes first this time. Watch the pile.", { name });
  if (last.e !== "played") return t("Three draws is the limit, so your turn passes.");
  if (!last.wild) {
    return t("Good. Now {name} has to match your {card}.", { name, card: cardName(last.card) });
  }
  return hand.some((card) => suitOf(card) === suit)
    ? t("Good. Now {name} has to follow {suit}.", { name, suit: suitName(suit) })
    : t("Bold: you hold no {suit}! Let’s see what {name} does.", { name, suit: suitName(suit) });
}

function whichSuit(plain: Card[]): string {
  const held = new Set(plain.map((card) => suitName(suitOf(card))));
  return t("Your eight chooses the next suit. Name {suits}, so that you can follow it yourself.", {
    suits: listed([...held], "disjunction"),
  });
}

function whyDraw({ drawn, hand }: GameView, last: Event | undefined): string {
  if (!last) return t("One card from winning, but it does not fit. When nothing fits, you draw.");
  if (!drawn) return t("Stuck again, so draw. You may take up to three cards in a turn.");
  return t("The {card} does not fit either, so you keep it. Draw again.", {
    card: cardName(hand.at(-1) ?? ""),
  });
}

const whySave = ({ suit }: GameView, card: Card): string =>
  t("{name}’s eight named {suit}. Follow with {card}, and save your own eight.", {
    name: seatName(BOT),
    suit: suitName(suit),
    card: theCard(card),
  });

function whyEither({ suit }: GameView, one: Card, other: Card): string {
  const [bySuit, byRank] = suitOf(one) === suit ? [one, other] : [other, one];
  return t("Two cards fit: the {bySuit} by suit and the {byRank} by rank. Play either.", {
    bySuit: cardName(bySuit),
    byRank: cardName(byRank),
  });
}

function whyPlay(game: GameView, last: Event | undefined, fitting: Card): string {
  const [card, suit] = [theCard(fitting), suitName(game.suit)];
  const bySuit = suitOf(fitting) === game.suit;
  if (game.drawn) {
    return t("The {card} fits! Play a card like that as soon as you draw it.", {
      card: cardName(fitting),
    });
  }
  if (!last) {
    return t("The aim is to empty your hand. The pile shows {suit}, so play {card}.", {
      suit,
      card,
    });
  }
  if (last.e === "passed") {
    return t("After three draws your turn passed. But now a drawn card fits: play {card}.", {
      card,
    });
  }
  if (game.hand.length === 1) {
    return bySuit
      ? t("Your last card matches the suit. Play it to win!")
      : t("Your last card matches the rank. Play it to win!");
  }
  return bySuit
    ? t("The pile shows {suit}, so play {card}.", { suit, card })
    : t("You have no {suit}, but the same rank will do. Play {rank}.", {
        suit,
        rank: aRank(fitting),
      });
}
