import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../../platform/device/preferences";
import { pending } from "../../room/current";
import { Card } from "../cards/Card";
import { cardName } from "../cards/names";
import { moved } from "../cards/order";
import { classes } from "../controls/classes";
import { focusQuietly } from "../controls/focus";
import { choose, chosen, fits, legal, lift, lifted, namingSuit, spotlight } from "./choice";
import { beginDrag, drag, wasDragged } from "./drag";
import { fan } from "./fan";
import { type Held, held } from "./held";
import "./hand.css";

const SMALLEST_FULL_FACE_PX = 68;

function useRoomFor(element: { current: HTMLElement | null }) {
  const size = useSignal({ width: 0, screenHeight: 0 });
  useLayoutEffect(() => {
    const measure = () => {
      size.value = { width: element.current?.clientWidth ?? 0, screenHeight: innerHeight };
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return size.value;
}

export function Hand() {
  const element = useRef<HTMLFieldSetElement>(null);
  const byTouch = useRef(false);
  const cursor = useSignal({ key: "", at: -1 });
  const { width, screenHeight } = useRoomFor(element);
  const cards = held.value;
  const layout = fan(cards.length, width, screenHeight);
  const compact = preferences.value.largePrint || layout.cardWidth < SMALLEST_FULL_FACE_PX;

  const dragging = drag.value;
  const from = cards.findIndex(({ key }) => key === dragging?.key);
  const shown = from < 0 ? cards : moved(cards, from, dragging?.to ?? from);

  // When the focused card leaves, its neighbour takes over.
  const current =
    cards.find(({ key }) => key === cursor.value.key) ??
    cards[Math.min(cursor.value.at, cards.length - 1)] ??
    cards.find(({ card }) => fits(card)) ??
    cards[0];
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      focusQuietly(element.current?.querySelector("[tabindex='0']"));
  });

  function activate(click: MouseEvent, item: Held): void {
    const pressed = click.detail > 0;
    if (pressed && wasDragged()) return;
    const raised = lifted.value?.key === item.key || chosen.value.length > 0;
    const firstTap = pressed && byTouch.current && !preferences.value.oneTap && !raised;
    if (firstTap && (fits(item.card) || !legal.value)) lift(item);
    else choose(item);
  }

  return (
    <fieldset
      ref={element}
      class={classes("hand", legal.value && "on-turn", layout.rows > 1 && "stacked")}
      aria-label="Your hand"
      style={{ "--card": `${layout.cardWidth}px`, height: `${layout.height}px` }}
    >
      {width > 0 &&
        cards.map((item, at) => {
          const { card, key } = item;
          const layer = shown.indexOf(item);
          const place = dragging?.key === key ? { ...dragging, tilt: 0 } : layout.places[layer];
          const sent = pending.value?.t === "play" && pending.value.card === key;
          const raised =
            lifted.value?.key === key || chosen.value.some((other) => other.key === key);
          return (
            <button
              key={key}
              type="button"
              class={classes(
                fits(card) && "fits",
                (raised || sent) && "raised",
                dragging?.key === key && "dragged",
                spotlight.value.includes(card) && !raised && !namingSuit.value && "spotlit",
              )}
              style={{
                transform: `translate(${place?.x}px, ${place?.y}px) rotate(${place?.tilt}deg)`,
                "--layer": layer,
              }}
              data-card={card}
              data-key={key}
              aria-label={`${cardName(card)}${raised ? ", selected" : fits(card) ? ", playable" : ""}`}
              tabIndex={item === current ? 0 : -1}
              onFocus={() => (cursor.value = { key, at })}
              onPointerDown={(press) => {
                byTouch.current = press.pointerType !== "mouse";
                beginDrag(press, item, layout);
              }}
              onClick={(click) => activate(click, item)}
            >
              <Card card={card} compact={compact} />
            </button>
          );
        })}
    </fieldset>
  );
}
