import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { game, room } from "../../room/current";
import { SUITS } from "../cards/cards";
import { cast } from "../commentary/log";
import { readCounts, readHand, readScores, readTop } from "../commentary/readings";
import { focusQuietly } from "../controls/focus";
import { cancelChoice, fits, namingSuit, picking, playChosen, toggleCall } from "./choice";
import { held, moveCard } from "./held";
import { shortcutOf } from "./shortcut";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

function step(by: number): void {
  const stops = picking.value
    ? all(".suit-picker button")
    : [...all(".hand button"), ...all("button.stock"), ...all(".actions button")];
  const at = stops.indexOf(document.activeElement as HTMLElement);
  focusQuietly(stops.at(at < 0 ? 0 : (at + by) % stops.length));
}

function carry(by: number): void {
  const from = all(".hand button").indexOf(document.activeElement as HTMLElement);
  if (from < 0 || !held.value[from + by]) return;
  moveCard(from, from + by);
  announce(t("Moved to place {n}.", { n: from + by + 1 }));
}

/** What a key does, if anything. */
function actionFor(press: KeyboardEvent, listKeys: () => void): (() => void) | undefined {
  const [key, view, rules] = [shortcutOf(press), game.value, room.value?.settings.rules];
  if (key === "?") return listKeys;
  if (view?.phase !== "playing" || !rules) return undefined;
  const suit = SUITS.find((suit) => suit === key.toUpperCase());
  if (suit && namingSuit.value) return () => playChosen(suit);
  const cards = held.value.map(({ card }) => card);
  const sideways = press.shiftKey ? carry : step;
  const actions: Record<string, () => void> = {
    arrowleft: () => sideways(-1),
    arrowright: () => sideways(1),
    arrowup: () => (picking.value ? step(-1) : focusQuietly(all("button.stock")[0])),
    arrowdown: () => (picking.value ? step(1) : focusQuietly(all(".hand [tabindex='0']")[0])),
    escape: cancelChoice,
    l: toggleCall,
    r: () => announce(readHand(cards, cards.filter(fits))),
    t: () => announce(readTop(view)),
    n: () =>
      announce(`${readCounts(view, cast.value)} ${readScores(view, rules, cast.value)}`.trim()),
  };
  return actions[key];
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
