// The words of the status line. They describe what the server allows, and decide nothing.

import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Event, GameView, Legal, RoomView } from "../../protocol";
import type { Card } from "../../types";
import { rankOf, suitOf } from "../cards/cards";
import { aRank, aSuit, cardName } from "../cards/names";
import { powerOf, topIsWild } from "../cards/powers";

/** The table as this person sees it. `events` are the round's. */
export interface Scene {
  room: RoomView;
  game: GameView;
  events: Event[];
}

const either = (things: string[]) => listed([...new Set(things)], "disjunction");

/** "a heart or a five". */
function wanted({ room, game, events }: Scene): string {
  const named = topIsWild(game, events, room.powers);
  return either(named ? [aSuit(game.suit)] : [aSuit(game.suit), aRank(game.top)]);
}

export const whoPaused = ({ paused_by: name }: RoomView): string =>
  name ? t("{name} paused the game.", { name }) : t("The game is paused.");

export function nextStep(scene: Scene): string {
  const { room, game } = scene;
  if (game.paused) return whoPaused(room);
  if (game.turn === null) return t("The round is over.");
  if (game.legal) return ownTurn(scene, game.legal);
  const { name = "", autoplay, bot, connected } = room.seats[game.turn] ?? {};
  if (autoplay) return t("A stand-in is playing for {name}…", { name });
  return bot || connected
    ? t("Waiting for {name}…", { name })
    : t("Waiting for {name}, who is away…", { name });
}

function ownTurn(scene: Scene, legal: Legal): string {
  const { owed: n, drawn } = scene.game;
  if (!legal.play.length) return nothingFits(scene, legal);
  const ranks = either(legal.play.map(aRank));
  if (n) return t("Your turn: answer with {cards}, or draw {n}.", { cards: ranks, n });
  const cards = legal.wild.length === legal.play.length ? ranks : wanted(scene);
  if (legal.pass) return t("Now play {cards}, or pass.", { cards });
  if (legal.draw) return t("Your turn: play {cards}, or draw.", { cards });
  return drawn ? t("Now play {cards}.", { cards }) : t("Your turn: play {cards}.", { cards });
}

function nothingFits({ room, game: { owed, drawn } }: Scene, legal: Legal): string {
  if (owed) return t("Your turn: draw {n} from the stock.", { n: owed });
  if (!legal.draw) return t("Nothing fits and you cannot draw, so pass.");
  if (!drawn) return t("Your turn: nothing fits, so draw from the stock.");
  const limit = room.settings.rules.draw_limit;
  if (!limit) return t("Still nothing fits. Draw again.");
  return t("Still nothing fits. Draw again ({n, plural, one {# draw} other {# draws}} left).", {
    n: limit - drawn,
  });
}

/** `lead` is the card already chosen, if there is one. The reason is followed by what to do. */
export function whyNotPlay(scene: Scene, card: Card, lead?: Card): string {
  const { legal, paused } = scene.game;
  if (!legal || paused) return notNow(scene);
  if (lead && legal.groups?.some((group) => group.includes(lead))) {
    return t("That card cannot go with the one you chose.");
  }
  if (legal.play.length) return `${misfit(scene, card)} ${t("Play a raised card.")}`;
  return `${misfit(scene, card)} ${legal.draw ? t("Draw from the stock.") : t("Pass instead.")}`;
}

function misfit(scene: Scene, card: Card): string {
  const { room, game, events } = scene;
  if (game.owed) return t("That card does not answer the penalty.");
  const { wild } = powerOf(card, room.powers, game.levels?.[room.you ?? 0]);
  if (wild && room.settings.rules.wild_on_wild === false && topIsWild(game, events, room.powers)) {
    return t("A wild card may not go on a wild card.");
  }
  if (wild || suitOf(card) === game.suit || rankOf(card) === rankOf(game.top)) {
    return t("You may not go out on that card.");
  }
  return t("The {card} is not {cards}.", { card: cardName(card), cards: wanted(scene) });
}

export function whyNotDraw(scene: Scene): string {
  const { legal, paused } = scene.game;
  if (!legal || paused) return notNow(scene);
  return legal.play.length
    ? t("No drawing now: you have a card that fits.")
    : t("Nothing fits and you cannot draw, so pass.");
}

function notNow(scene: Scene): string {
  const { room, game } = scene;
  if (game.paused || game.turn === null) return nextStep(scene);
  return t("It is {name}’s turn.", { name: room.seats[game.turn]?.name ?? "" });
}
