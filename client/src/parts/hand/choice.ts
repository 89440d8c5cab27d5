// What the person is in the middle of choosing. Nothing is sent until the move is whole.

import { batch, computed } from "@preact/signals";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { game, pending, roomSignal, sendMove, you } from "../../room/current";
import type { Card, Suit } from "../../types";
import { shake } from "../board/flights";
import { cardName } from "../cards/names";
import { scene } from "../commentary/log";
import { playSound } from "../commentary/sounds";
import { whyNotDraw, whyNotPlay } from "../commentary/status";
import type { Held } from "./held";

/** The card that a first tap has raised. */
export const lifted = roomSignal<Held | null>(null);
/** A wild card that waits for its suit, or cards of one rank that wait for more. */
export const chosen = roomSignal<Held[]>([]);
/** Whether "Last card" will be called with the play. */
export const calling = roomSignal(false);
/** Stands in for the status line until the next move: why not, or a hint. */
export const remark = roomSignal<string | null>(null);
/** What a hint or a lesson points at: cards, a suit, "stock" or "pass". It lasts until the next move. */
export const spotlight = roomSignal<string[]>([]);

export const legal = computed(() => (game.value?.paused ? null : (game.value?.legal ?? null)));
export const wild = computed(() => game.value?.legal?.wild ?? []);
export const namingSuit = computed(() =>
  chosen.value.some(({ card }) => wild.value.includes(card)),
);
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
  if (!scene.value || pending.value) return;
  const { card, key } = item;
  if (!fits(card)) {
    refuse(`[data-key="${key}"]`, whyNotPlay(scene.value, card, chosen.value[0]?.card));
    return;
  }
  const earlier = namingSuit.value ? [] : chosen.value;
  const again = earlier.some((other) => other.key === key);
  lifted.value = remark.value = null;
  chosen.value = again ? earlier : [...earlier, item];
  const { hand, levels } = scene.value.game;
  const playGoesOn = hand.length > 1 || (levels?.[you.value ?? 0] ?? 1) > 1;
  const mayAddMore = !again && chosen.value.length < (groupOf(card)?.length ?? 0);
  if (mayAddMore) announce(gathered());
  else if (!(namingSuit.value && playGoesOn)) playChosen();
}

/** Which cards of one rank are chosen so far, and the ways on. */
export const gathered = (): string =>
  t("Chosen: {cards}. Add another, or play.", {
    cards: listed(chosen.value.map(({ card }) => cardName(card))),
  });

export function playChosen(suit?: Suit): void {
  const [card, ...also] = chosen.value.map((item) => item.card);
  if (!card || !game.value || !legal.value) return;
  sent.value = chosen.value.map(({ key }) => key);
  sendMove({ t: "play", step: game.value.step, card, suit, also, call: calling.value });
  chosen.value = [];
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
  announce(calling.value ? t("“Last card” is called.") : t("“Last card” is not called."));
}
