// Cards in the air. The table is always drawn as it now is; these only show how it got there.
import { reducedMotion } from "../../platform/device/appearance";
import type { Event } from "../../protocol";
import type { Card } from "../../types";

const FLIGHT_MS = 380;
const STAGGER_MS = 70;
const MOST_GHOSTS = 5;
const EASING = "cubic-bezier(0.2, 0.8, 0.25, 1)";

const last = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
export const boxOf = (selector: string): DOMRect | undefined =>
  last(selector)?.getBoundingClientRect();
const inHand = (card: Card) => `.hand [data-card="${card}"] .card`;
export const atSeat = (seat: number): string => `[data-seat="${seat}"] .card`;

/** The transform that lays something now at `from` over `to`. */
function onto(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px) scale(${to.height / from.height})`;
}

function timing(place: number): KeyframeAnimationOptions {
  return { duration: FLIGHT_MS, delay: place * STAGGER_MS, easing: EASING, fill: "backwards" };
}

function arrive(selector: string, origin: DOMRect | undefined, place = 0): void {
  const card = last(selector);
  if (!card || !origin) return;
  const transform = [onto(card.getBoundingClientRect(), origin), "none"];
  card.animate({ transform, opacity: [0, 1, 1, 1, 1, 1] }, timing(place));
}

/** A hidden card has no element of its own, so a stand-in makes the trip: from the stock, or `origin`. */
export function sendBack(target: DOMRect | undefined, place: number, origin?: DOMRect): void {
  const stock = last(".stock");
  if (!stock || !target) return;
  const ghost = stock.appendChild(document.createElement("span"));
  ghost.className = "card card-back ghost";
  const home = stock.getBoundingClientRect();
  const transform = [origin ? onto(home, origin) : "none", onto(home, target)];
  const flight = ghost.animate({ transform }, timing(place));
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

function take(seat: number, count: number, cards: Card[] | null | undefined): void {
  if (cards && last(".hand")) {
    for (const [place, card] of cards.entries()) arrive(inHand(card), boxOf(".stock"), place);
  } else {
    for (let place = 0; place < Math.min(count, MOST_GHOSTS); place++)
      sendBack(boxOf(atSeat(seat)), place);
  }
}

/** Call it as the state changes, while the table still shows where the cards were. */
export function fly(events: Event[], you: number | null): void {
  if (reducedMotion.value || document.hidden) return;
  const origins = events.map((event) => {
    if (event.e !== "played") return undefined;
    return (event.seat === you && boxOf(inHand(event.card))) || boxOf(atSeat(event.seat));
  });
  requestAnimationFrame(() => {
    for (const [at, event] of events.entries()) {
      if (event.e === "played") arrive(`[data-discard="${event.card}"] .card`, origins[at]);
      if (event.e === "drew") take(event.seat, event.count, event.cards);
      if (event.e === "dealt") deal(event.hand);
    }
  });
}

function deal(hand: Card[]): void {
  for (const seat of document.querySelectorAll<HTMLElement>(".seat")) {
    take(Number(seat.dataset.seat), 3, null);
  }
  for (const [place, card] of hand.entries()) arrive(inHand(card), boxOf(".stock"), place);
  arrive("[data-discard] .card", boxOf(".stock"), MOST_GHOSTS);
}

export function shake(selector: string): void {
  if (reducedMotion.value) return;
  const translate = [0, -7, 7, -5, 5, 0].map((x) => `${x}px`);
  last(`${selector} .card`)?.animate({ translate }, { duration: 340, id: "shake" });
}
