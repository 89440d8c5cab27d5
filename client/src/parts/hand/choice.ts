// What the person is in the middle of choosing. Nothing is sent until the move is whole.

import { batch, computed } from "@preact/signals";
import { announce } from "../../platform/notices/notices";
import { game, pending, roomSignal, sendMove } from "../../room/current";
import type { Card, Suit } from "../../types";
import { shake } from "../board/flights";
import { isEight } from "../cards/cards";
import { playSound } from "../commentary/sounds";
import { whyNotDraw, whyNotPlay } from "../commentary/status";
import type { Held } from "./held";

/** The card that a first tap has raised. */
export const lifted = roomSignal<Held | null>(null);
/** An eight that waits for its suit, or cards of one rank that wait for more. */
export const chosen = roomSignal<Held[]>([]);
/** Whether "Last card" will be called with the play. */
export const calling = roomSignal(false);
/** Stands in for the status line until the next move: why not, or a hint. */
export const remark = roomSignal<string | null>(null);
/** What a hint or a lesson points at: cards, "stock" or "pass". It lasts until the next move. */
export const spotlight = roomSignal<string[]>([]);

export const legal = computed(() => (game.value?.paused ? null : (game.value?.legal ?? null)));
export const namingSuit = computed(() => chosen.value.some(({ card }) => isEight(card)));

const groupOf = (card: Card) => legal.value?.groups?.find((group) => group.includes(card));

/** Whether the card can be played now, or added to those chosen. */
export function fits(card: Card): boolean {
  const [first] = chosen.value;
  return ((first && groupOf(first.card)) ?? legal.value?.play)?.includes(card) ?? false;
}

export function cancelChoice(): void {
  batch(() => {
    lifted.value = remark.value = null;
    chosen.value = [];
  });
}

/** A choice belongs to one step of the game. A raised card may wait for its turn. */
export function forgetChoice(): void {
  batch(() => {
    remark.value = null;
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
  if (!game.value || pending.value) return;
  const { card, key } = item;
  if (!fits(card)) {
    refuse(`[data-key="${key}"]`, whyNotPlay(game.value, card, chosen.value[0]?.card));
    return;
  }
  const earlier = namingSuit.value ? [] : chosen.value;
  const again = earlier.some((other) => other.key === key);
  lifted.value = remark.value = null;
  chosen.value = again ? earlier : [...earlier, item];
  const needsSuit = isEight(card) && game.value.hand.length > 1;
  const mayAddMore = !again && chosen.value.length < (groupOf(card)?.length ?? 0);
  if (!needsSuit && !mayAddMore) playChosen();
}

export function playChosen(suit?: Suit): void {
  const [card, ...also] = chosen.value.map((item) => item.card);
  if (!card || !game.value || !legal.value) return;
  sendMove({ t: "play", step: game.value.step, card, suit, also, call: calling.value });
  chosen.value = [];
}

export function draw(): void {
  if (!game.value || pending.value) return;
  if (legal.value?.draw) {
    cancelChoice();
    sendMove({ t: "draw", step: game.value.step });
  } else refuse(".stock", whyNotDraw(game.value));
}

export function pass(): void {
  if (game.value && legal.value?.pass) sendMove({ t: "pass", step: game.value.step });
}

export function toggleCall(): void {
  if (legal.value?.call) calling.value = !calling.value;
}
