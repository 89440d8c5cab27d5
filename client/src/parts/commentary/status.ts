// The words of the status line. They describe what the server allows, and decide nothing.

import type { GameView } from "../../protocol";
import { room, seatName } from "../../room/current";
import type { Card } from "../../types";
import { isEight } from "../cards/cards";
import { cardName, rankName, suitName } from "../cards/names";
import { count } from "../controls/text";

const aRank = (card: Card) => `${/^[A8]/.test(card) ? "an" : "a"} ${rankName(card)}`;

/** "a heart or a five". */
function wanted({ suit, top }: GameView): string {
  const aSuit = `a ${suitName(suit).slice(0, -1)}`;
  return isEight(top) ? aSuit : `${aSuit} or ${aRank(top)}`;
}

function whyWait(game: GameView): string | null {
  if (game.paused) return "The game is paused.";
  if (game.turn === null) return "The round is over.";
  return game.legal ? null : `It is ${seatName(game.turn)}’s turn.`;
}

export function nextStep(game: GameView): string {
  const { legal, turn, owed, drawn } = game;
  if (game.paused) return "Paused. Resume when you are ready.";
  if (turn === null) return "The round is over.";
  if (!legal) {
    const player = room.value?.seats[turn];
    if (player?.autoplay) return `A stand-in is playing for ${player.name}…`;
    return `Waiting for ${seatName(turn)}${player?.bot || player?.connected ? "" : ", who is away"}…`;
  }
  if (owed) {
    return legal.play.length
      ? `Your turn: answer with a two, or draw ${owed}.`
      : `Tap the stock to draw ${owed}.`;
  }
  if (!legal.play.length) {
    if (!legal.draw) return "Nothing fits and you cannot draw, so pass.";
    const limit = room.value?.settings.rules.draw_limit;
    if (!drawn) return "Your turn: nothing fits, so draw from the stock.";
    return `Still nothing fits. Draw again${limit ? ` (${count(limit - drawn, "draw")} left)` : ""}.`;
  }
  const what = legal.play.every(isEight) ? "your eight" : wanted(game);
  const otherwise = legal.pass ? ", or pass" : legal.draw ? ", or draw" : "";
  return `${drawn ? "Now" : "Your turn:"} play ${what}${otherwise}.`;
}

export function whyNotPlay(game: GameView, card: Card, lead: Card | undefined): string {
  const wait = whyWait(game);
  if (wait) return wait;
  if (lead && !isEight(lead)) return `Only another ${rankName(lead)} can go with it.`;
  const instead = game.legal?.draw ? "Draw from the stock." : "Pass instead.";
  if (game.owed) return `Only a two answers a two. Otherwise draw ${game.owed}.`;
  if (isEight(card)) return `You may not go out on an eight. ${instead}`;
  const misfit = `The ${cardName(card)} is not ${wanted(game)}.`;
  return `${misfit} ${game.legal?.play.length ? "Play a raised card." : instead}`;
}

export function whyNotDraw(game: GameView): string {
  if (game.legal?.play.length && !game.paused) return `No drawing now: you have a card that fits.`;
  return whyWait(game) ?? "You cannot draw any more, so pass.";
}
