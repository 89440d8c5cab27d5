import { useLayoutEffect } from "preact/hooks";
import { listed } from "../../platform/language/formats";
import { announce } from "../../platform/notices/notices";
import { game } from "../../room/current";
import { SUITS } from "../cards/cards";
import { cardName } from "../cards/names";
import { readCounts, readTop } from "../commentary/narration";
import { focusQuietly } from "../controls/focus";
import { count } from "../controls/text";
import { cancelChoice, fits, namingSuit, playChosen, toggleCall } from "./choice";
import { held, moveCard } from "./held";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

function step(by: number): void {
  const stops = namingSuit.value
    ? all(".suit-picker button")
    : [...all(".hand button"), ...all("button.stock"), ...all(".actions button")];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  focusQuietly(stops.at(at < 0 ? 0 : (at + by) % stops.length));
}

function carry(by: number): void {
  const from = all(".hand button").indexOf(document.activeElement as HTMLElement);
  if (from < 0 || !held.value[from + by]) return;
  moveCard(from, from + by);
  announce(`Moved to place ${from + by + 1}.`);
}

function readHand(): string {
  const cards = held.value.map(({ card }) => card);
  const playable = cards.filter(fits).map(cardName);
  const fitting = playable.length ? ` Playable: ${listed(playable)}.` : "";
  return `You hold ${count(cards.length, "card")}: ${listed(cards.map(cardName))}.${fitting}`;
}

/** What a key does, if anything. */
function actionFor(
  { key, shiftKey }: KeyboardEvent,
  listKeys: () => void,
): (() => void) | undefined {
  const view = game.value;
  if (key === "?") return listKeys;
  if (view?.phase !== "playing") return undefined;
  const suit = SUITS.find((suit) => suit === key.toUpperCase());
  if (suit && namingSuit.value) return () => playChosen(suit);
  const sideways = shiftKey ? carry : step;
  const actions: Record<string, () => void> = {
    arrowleft: () => sideways(-1),
    arrowright: () => sideways(1),
    arrowup: () => (namingSuit.value ? step(-1) : focusQuietly(all("button.stock")[0])),
    arrowdown: () => (namingSuit.value ? step(1) : focusQuietly(all(".hand [tabindex='0']")[0])),
    escape: cancelChoice,
    l: toggleCall,
    r: () => announce(readHand()),
    t: () => announce(readTop(view)),
    n: () => announce(readCounts(view)),
  };
  return actions[key.toLowerCase()];
}

export function useKeys(listKeys: () => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || all("dialog[open]").length) return;
      const action = actionFor(event, listKeys);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [listKeys]);
}
