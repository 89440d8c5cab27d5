import { useLayoutEffect, useRef } from "preact/hooks";
import { capital } from "../../platform/language/formats";
import type { Card } from "../../types";
import { SuitSign } from "../cards/Card";
import { isEight, SUITS, suitOf } from "../cards/cards";
import { suitName } from "../cards/names";
import { Button } from "../controls/Button";
import { focusQuietly } from "../controls/focus";
import { cancelChoice, playChosen } from "./choice";
import "./picker.css";

/** It leaves the hand in view, since that is what the choice depends on. */
export function SuitPicker({ hand }: { hand: Card[] }) {
  const picker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusQuietly(picker.current?.querySelector("button")), []);
  return (
    <div ref={picker} class="suit-picker paper panel" role="dialog" aria-label="Name a suit">
      {SUITS.map((suit) => (
        <button key={suit} type="button" class="suit-tile" onClick={() => playChosen(suit)}>
          <SuitSign suit={suit} />
          <b>{capital(suitName(suit))}</b>{" "}
          <small>
            You hold {hand.filter((card) => suitOf(card) === suit && !isEight(card)).length}
          </small>
        </button>
      ))}
      <Button kind="quiet" onClick={cancelChoice}>
        Cancel
      </Button>
    </div>
  );
}
