// What the person is in the middle of choosing. Nothing is sent until the move is whole.

import { batch, computed } from "@preact/signals";
import { announce } from "../../platform/notices/notices";
import type { GameView } from "../../protocol";
import { game, pending, room, roomSignal, sendMove, you } from "../../room/current";
import type { Card, Suit } from "../../types";
import { shake } from "../board/flights";
import { scene } from "../commentary/log";
import { more } from "../commentary/more";
import { playSound } from "../commentary/sounds";
import { whyNotDraw, whyNotPlay } from "../commentary/status";
import type { Held } from "./held";

/** The card that a first tap has raised. */
export const lifted = roomSignal<Held | null>(null);
/** A wild card that waits for its suit, or cards of one rank that wait for more. */
export const chosen = roomSignal<Held[]>([]);
/** Set while a chosen card waits for the seat to swap with, with any suit that it has named. */
export const swapping = roomSignal<{ suit?: Suit } | null>(null);
/** Whether "Last card" will be called with the play. */
export const calling = roomSignal(false);
/** Stands in for the status line until the next move: why not, or a hint. */
export const remark = roomSignal<string | null>(null);
/** What a hint or a lesson points at: cards, a suit, a seat, "stock" or "pass". It lasts until the next move. */
export const spotlight = roomSignal<string[]>([]);

export const legal = computed(() => (game.value?.paused ? null : (game.value?.legal ?? null)));
export const wild = computed(() => game.value?.legal?.wild ?? []);
export const namingSuit = computed(
  () => !swapping.value && chosen.value.some(({ card }) => wild.value.includes(card)),
);
/** Whether the choice is between suits or seats, and no longer between cards. */
export const picking = computed(() => namingSuit.value || !!swapping.value);
/** The keys of the cards in the latest play that was sent. */
export const sent = roomSignal<string[]>([]);

const groupOf = (card: Card) => legal.value?.groups?.find((group) => group.includes(card));

/** Whether the card can be played now, or added to those chosen. */
export function fits(card: Card): boolean {
  const [first] = chosen.value;
  return ((first && groupOf(first.card)) ?? legal.value?.play)?.includes(card) ?? false;
}

export function cancelChoice(): void {
  batch(() => {
    lifted.value = remark.value = swapping.value = null;
    chosen.value = [];
  });
}

/** A choice belongs to one step of the game. A raised card may wait for its turn. */
export function forgetChoice(): void {
  batch(() => {
    remark.value = swapping.value = null;
    calling.value = false;
    chosen.value = [];
    spotlight.value = [];
  });
}

export function say(text: string): void {
  remark.value = text;
  announce(text);
}

function refuse(selector: string, reason: string): void {
  lifted.value = null;
  say(reason);
  shake(selector);
  playSound("refuse");
}

export function lift(item: Held): void {
  remark.value = null;
  lifted.value = item;
}

/** Plays the card, or asks for what the play still needs, or says why it does not fit. */
export function choose(item: Held): void {
  if (!scene.value || pending.value) return;
  const { card, key } = item;
  if (!fits(card)) {
    refuse(`[data-key="${key}"]`, whyNotPlay(scene.value, card, chosen.value[0]?.card));
    return;
  }
  const earlier = picking.value ? [] : chosen.value;
  const again = earlier.some((other) => other.key === key);
  lifted.value = remark.value = swapping.value = null;
  chosen.value = again ? earlier : [...earlier, item];
  const mayAddMore = !again && chosen.value.length < (groupOf(card)?.length ?? 0);
  if (mayAddMore) announce(gathered());
  else if (!(namingSuit.value && playGoesOn(scene.value.game, card))) playChosen();
}

/** The other seats that are still in the round. */
export const othersIn = ({ counts, out }: GameView): number[] =>
  [...counts.keys()].filter((seat) => seat !== you.value && !out?.includes(seat));

/** Whether anybody will have to follow this card. */
function playGoesOn(table: GameView, card: Card): boolean {
  if (table.hand.length > 1 || table.legal?.cover?.includes(card)) return true;
  if (table.levels) return table.levels[you.value ?? 0] !== 1;
  return room.value?.settings.rules.scoring === "places" && othersIn(table).length > 1;
}

/** Which cards of one rank are chosen so far, and the ways on. */
export const gathered = (): string =>
  more.value?.gathered(chosen.value.map(({ card }) => card)) ?? "";

export function playChosen(suit = swapping.value?.suit, seat?: number): void {
  const [card, ...also] = chosen.value.map((item) => item.card);
  if (!card || !game.value || !legal.value) return;
  const swaps = legal.value.swap?.includes(card) && chosen.value.length < game.value.hand.length;
  if (swaps && seat === undefined && othersIn(game.value).length > 1) {
    swapping.value = { suit };
    return;
  }
  sent.value = chosen.value.map(({ key }) => key);
  sendMove({ t: "play", step: game.value.step, card, suit, also, call: calling.value, seat });
  chosen.value = [];
  swapping.value = null;
}

export function draw(): void {
  if (!scene.value || pending.value) return;
  if (legal.value?.draw) {
    cancelChoice();
    sendMove({ t: "draw", step: scene.value.game.step });
  } else refuse(".stock", whyNotDraw(scene.value));
}

export function pass(): void {
  if (game.value && legal.value?.pass) sendMove({ t: "pass", step: game.value.step });
}

export function toggleCall(): void {
  if (!legal.value?.call) return;
  calling.value = !calling.value;
  if (more.value) announce(more.value.called(calling.value));
}
