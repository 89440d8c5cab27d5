import { roomSignal } from "../../room/current";

const BUBBLE_MS = 2200;

export const bubbles = roomSignal<{ seat: number; text: string }[]>([]);

/** Shows a word or an emoji at a seat for a moment. It is not spoken. */
export function showBubble(seat: number, text: string): void {
  const bubble = { seat, text };
  bubbles.value = [...bubbles.value.filter((other) => other.seat !== seat), bubble];
  setTimeout(() => {
    bubbles.value = bubbles.value.filter((other) => other !== bubble);
  }, BUBBLE_MS);
}
