import { useLayoutEffect, useRef } from "preact/hooks";
import { capital } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { game, room, you } from "../../room/current";
import type { Card } from "../../types";
import { SuitSign } from "../cards/Card";
import { SUITS, suitOf } from "../cards/cards";
import { deck } from "../cards/deck";
import { suitName } from "../cards/names";
import { powerOf } from "../cards/powers";
import { Button } from "../controls/Button";
import { classes } from "../controls/classes";
import { focusQuietly } from "../controls/focus";
import { cancelChoice, playChosen, spotlight } from "./choice";
import "./picker.css";

/** It leaves the hand in view, since that is what the choice depends on. */
export function SuitPicker({ hand }: { hand: Card[] }) {
  const picker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tiles = picker.current;
    focusQuietly(tiles?.querySelector(".spotlit") ?? tiles?.querySelector("button"));
  }, []);
  const level = game.value?.levels?.[you.value ?? 0];
  const suits = hand.filter((card) => !powerOf(card, room.value?.powers, level).wild).map(suitOf);
  return (
    <div
      ref={picker}
      class="suit-picker paper panel"
      role="dialog"
      aria-label={deck.value.says?.picker ?? t("Name a suit")}
    >
      {SUITS.map((suit) => (
        <button
          key={suit}
          type="button"
          class={classes("suit-tile own-colours", spotlight.value.includes(suit) && "spotlit")}
          onClick={() => playChosen(suit)}
        >
          <SuitSign suit={suit} />
          <b>{capital(suitName(suit))}</b>{" "}
          <small dir="auto">
            {t("You hold {n}", { n: suits.filter((held) => held === suit).length })}
          </small>
        </button>
      ))}
      <Button kind="quiet" onClick={cancelChoice}>
        {t("Cancel")}
      </Button>
    </div>
  );
}
