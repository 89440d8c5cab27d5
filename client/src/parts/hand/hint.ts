import { listed } from "../../platform/language/formats";
import type { Hint } from "../../protocol";
import { game, send } from "../../room/current";
import { cardName, suitName } from "../cards/names";
import { say, spotlight } from "./choice";

export function askForHint(): void {
  if (game.value) send({ t: "hint", step: game.value.step });
}

export function showHint({ move, reason }: Hint): void {
  if (move.step !== game.value?.step) return;
  if (move.t === "play") {
    const cards = [move.card, ...(move.also ?? [])];
    const suit = move.suit ? ` and name ${suitName(move.suit)}` : "";
    spotlight.value = cards;
    say(`Play the ${listed(cards.map(cardName))}${suit}. ${reason}`);
  } else {
    spotlight.value = [move.t === "draw" ? "stock" : "pass"];
    say(`${move.t === "draw" ? "Draw" : "Pass"}. ${reason}`);
  }
}
