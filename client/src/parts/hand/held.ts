// The hand as this person has arranged it.
import { computed } from "@preact/signals";
import * as v from "valibot";
import { prefer, preferences } from "../../platform/device/preferences";
import { stored } from "../../platform/device/stored";
import { game, room, together } from "../../room/current";
import type { Card } from "../../types";
import { inOrder, moved, orderedLike } from "../cards/order";

/** With several packs a card may be held more than once, and `key` tells them apart. */
export interface Held {
  card: Card;
  key: string;
}

const Arrangement = v.object({ deal: v.string(), cards: v.array(v.string()) });
const arrangement = stored("hand", v.nullable(Arrangement), null);
// Only where people share the device does the seat tell one hand from another.
const deal = computed(
  () => `${room.value?.code}-${game.value?.round}${together.value ? `-${room.value?.you}` : ""}`,
);
const ownOrder = computed(() =>
  arrangement.value?.deal === deal.value ? arrangement.value.cards : null,
);

export const held = computed((): Held[] => {
  const hand = game.value?.hand ?? [];
  const cards = ownOrder.value
    ? orderedLike(hand, ownOrder.value)
    : inOrder(hand, preferences.value.sort);
  return cards.map((card, at) => {
    const before = cards.slice(0, at).filter((other) => other === card).length;
    return { card, key: before ? `${card}${before + 1}` : card };
  });
});

/** What the sort button does next. */
export const nextSort = computed(() => {
  const { sort } = preferences.value;
  if (ownOrder.value) return sort;
  return sort === "suit" ? "rank" : "suit";
});

export function sortHand(): void {
  prefer({ sort: nextSort.value });
  arrangement.value = null;
}

export function moveCard(from: number, to: number): void {
  const cards = held.value.map(({ card }) => card);
  arrangement.value = { deal: deal.value, cards: moved(cards, from, to) };
}
