import { computed } from "@preact/signals";
import { roomSignal } from "../../room/current";
import { choose } from "./choice";
import { type Fan, nearest } from "./fan";
import { type Held, held, moveCard } from "./held";

/** A press that moves less than this is a tap, however shaky the hand. */
const SLACK_PX = 12;
/** How far above the hand a card is on its way to the pile. */
const PLAY_HEIGHT_PX = 60;

/** The card being dragged, and the place it would take: null when it would be played. */
export const drag = roomSignal<{ key: string; x: number; y: number; to: number | null } | null>(
  null,
);
export const aiming = computed(() => drag.value?.to === null);

let dragged = false;

/** Whether the latest press became a drag, so that its click means nothing. */
export const wasDragged = () => dragged;

export function beginDrag(press: PointerEvent, item: Held, fan: Fan): void {
  const place = () => held.value.findIndex(({ key }) => key === item.key);
  const start = fan.places[place()];
  dragged = false;
  if (!start || press.button || !press.isPrimary) return;
  const gesture = new AbortController();
  const { signal } = gesture;

  function follow(event: PointerEvent): void {
    if (!start || event.pointerId !== press.pointerId) return;
    const across = event.clientX - press.clientX;
    const down = event.clientY - press.clientY;
    dragged ||= Math.hypot(across, down) > SLACK_PX;
    if (!dragged) return;
    const [x, y] = [start.x + across, start.y + down];
    drag.value = { key: item.key, x, y, to: y < -PLAY_HEIGHT_PX ? null : nearest(fan, x, y) };
  }

  function drop(event: PointerEvent): void {
    gesture.abort();
    const to = event.type === "pointerup" && place() >= 0 ? drag.value?.to : undefined;
    if (to === null) choose(item);
    else if (to !== undefined && to !== place()) moveCard(place(), to);
    drag.value = null;
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}
