// The words of the status line. They describe what the server allows, and decide nothing.

import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Legal, RoomView } from "../../protocol";
import type { Card } from "../../types";
import { aRank, aSuit, cardName } from "../cards/names";
import { topIsWild } from "../cards/powers";
import type { Scene } from "./cast";
import { more } from "./more";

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
  const { drawn } = scene.game;
  const ranks = either(legal.play.map(aRank));
  const duty = more.value?.duty(scene.game, legal, ranks, wanted(scene));
  if (duty) return duty;
  if (!legal.play.length) return nothingFits(scene, legal);
  const cards = legal.wild.length === legal.play.length ? ranks : wanted(scene);
  if (legal.pass) return t("Now play {cards}, or pass.", { cards });
  if (legal.draw) return t("Your turn: play {cards}, or draw.", { cards });
  return drawn ? t("Now play {cards}.", { cards }) : t("Your turn: play {cards}.", { cards });
}

function nothingFits({ room, game: { drawn } }: Scene, legal: Legal): string {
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
  if (scene.game.halted && !lead) return nextStep(scene);
  if (lead && more.value && legal.groups?.some((group) => group.includes(lead))) {
    return more.value.NOT_TOGETHER;
  }
  const why =
    more.value?.misfit(scene, card) ??
    t("The {card} is not {cards}.", { card: cardName(card), cards: wanted(scene) });
  if (legal.play.length) return `${why} ${t("Play a raised card.")}`;
  return `${why} ${legal.draw ? t("Draw from the stock.") : t("Pass instead.")}`;
}

export function whyNotDraw(scene: Scene): string {
  const { legal, paused } = scene.game;
  if (!legal || paused) return notNow(scene);
  if (scene.game.halted) return nextStep(scene);
  return legal.play.length
    ? t("No drawing now: you have a card that fits.")
    : t("Nothing fits and you cannot draw, so pass.");
}

function notNow(scene: Scene): string {
  const { room, game } = scene;
  if (game.paused || game.turn === null) return nextStep(scene);
  return t("It is {name}’s turn.", { name: room.seats[game.turn]?.name ?? "" });
}
