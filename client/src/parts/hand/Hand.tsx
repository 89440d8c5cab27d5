import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../../platform/device/preferences";
import { t } from "../../platform/language/words";
import { game, pending, room, you } from "../../room/current";
import type { Card as CardCode } from "../../types";
import { powerLabel } from "../cards/Badge";
import { Card } from "../cards/Card";
import { cardName } from "../cards/names";
import { moved } from "../cards/order";
import { powerOf } from "../cards/powers";
import { classes } from "../controls/classes";
import { focusQuietly } from "../controls/focus";
import { choose, chosen, fits, legal, lift, lifted, picking, sent, spotlight } from "./choice";
import { beginDrag, drag, wasDragged } from "./drag";
import { fan, type Place } from "./fan";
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

/** Where the pile is, measured from the hand. A played card goes there before the server answers. */
function onThePile(hand: HTMLElement | null, cardWidth: number): Place | undefined {
  const from = hand?.getBoundingClientRect();
  const to = document.querySelector(".pile")?.getBoundingClientRect();
  return from && to && { x: to.x + (to.width - cardWidth) / 2 - from.x, y: to.y - from.y, tilt: 6 };
}

function labelFor(card: CardCode, raised: boolean): string {
  const name = cardName(card);
  if (raised) return t("{card}, selected", { card: name });
  return fits(card) ? t("{card}, playable", { card: name }) : name;
}

export function Hand() {
  const element = useRef<HTMLFieldSetElement>(null);
  const byTouch = useRef(false);
  const cursor = useSignal({ key: "", at: -1 });
  const { width, screenHeight } = useRoomFor(element);
  const cards = held.value;
  const layout = fan(cards.length, width, screenHeight);
  const compact =
    preferences.value.largePrint || layout.rows > 1 || layout.cardWidth < SMALLEST_FULL_FACE_PX;
  const level = game.value?.levels?.[you.value ?? 0];
  const inFlight = pending.value?.t === "play" ? sent.value : [];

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
      aria-label={t("Your hand")}
      // A card that is only raised waits for its second tap.
      data-repeats={((lifted.value || chosen.value[0]) && !picking.value) || undefined}
      style={{ "--card": `${layout.cardWidth}px`, height: `${layout.height}px` }}
    >
      {width > 0 &&
        cards.map((item, at) => {
          const { card, key } = item;
          const layer = shown.indexOf(item);
          const played = inFlight.includes(key);
          const inHand = dragging?.key === key ? { ...dragging, tilt: 0 } : layout.places[layer];
          const place = played ? onThePile(element.current, layout.cardWidth) : inHand;
          const power = powerOf(card, room.value?.powers, level);
          const raised =
            lifted.value?.key === key || chosen.value.some((other) => other.key === key);
          return (
            <button
              key={key}
              type="button"
              class={classes(
                fits(card) && "fits",
                raised && "raised",
                played && "sent",
                dragging?.key === key && "dragged",
                spotlight.value.includes(card) && !raised && !picking.value && "spotlit",
              )}
              style={{
                transform: `translate(${place?.x}px, ${place?.y}px) rotate(${place?.tilt}deg)`,
                "--layer": layer,
              }}
              data-card={card}
              data-key={key}
              aria-label={labelFor(card, raised)}
              title={powerLabel(power) || undefined}
              tabIndex={item === current ? 0 : -1}
              onFocus={() => (cursor.value = { key, at })}
              onPointerDown={(press) => {
                byTouch.current = press.pointerType !== "mouse";
                beginDrag(press, item, layout);
              }}
              onClick={(click) => activate(click, item)}
            >
              <Card card={card} power={power} compact={compact} />
            </button>
          );
        })}
    </fieldset>
  );
}
