// What is shown between the board and the hand.
import { useEffect, useRef } from "preact/hooks";
import { Card } from "../../parts/cards/Card";
import { inOrder } from "../../parts/cards/order";
import { powerOf } from "../../parts/cards/powers";
import { cast, scene } from "../../parts/commentary/log";
import { narrate } from "../../parts/commentary/narration";
import { nextStep } from "../../parts/commentary/status";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import type { GameView, RoomView } from "../../protocol";
import { events, you } from "../../room/current";
import { missedBy } from "./missed";

/** What the person who has just taken the device has missed, until they move. */
export function Recap() {
  const panel = useRef<HTMLDivElement>(null);
  const { hasMoved, since } = missedBy(you.value, events.value);
  const lines = narrate(since, cast.value);
  const heading = hasMoved ? t("Since your last turn:") : t("So far:");
  useEffect(() => {
    const prompt = scene.value ? [nextStep(scene.value)] : [];
    for (const line of [heading, ...lines, ...prompt]) announce(line);
    panel.current?.focus();
  }, []);
  if (!lines.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <div ref={panel} class="recap" tabIndex={0}>
      <b>{heading}</b> {lines.join(" ")}
    </div>
  );
}

/** The other people's cards, face up. */
export function OpenHands({ room, game }: { room: RoomView; game: GameView }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <section class="open-hands" aria-label={t("Open hands")} tabIndex={0}>
      {room.seats.map(
        (seat, at) =>
          seat?.hand &&
          at !== room.you && (
            <div key={at}>
              <bdi translate={false}>{seat.name}</bdi>
              {inOrder(seat.hand, "suit").map((card, place) => (
                <Card
                  key={`${card}${place}`}
                  card={card}
                  power={powerOf(card, room.powers, game.levels?.[at])}
                  named
                  compact
                />
              ))}
            </div>
          ),
      )}
    </section>
  );
}
