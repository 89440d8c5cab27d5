import { useSignal } from "@preact/signals";
import type { GameView, RoomView } from "../../protocol";
import { alone } from "../../room/current";
import { Stock } from "../board/Piles";
import { cardName, rankName } from "../cards/names";
import { nextStep } from "../commentary/status";
import { Button } from "../controls/Button";
import { classes } from "../controls/classes";
import { BULB, CLOSE, SORT } from "../controls/icons";
import { Sheet } from "../controls/Sheet";
import { count } from "../controls/text";
import {
  calling,
  cancelChoice,
  chosen,
  draw,
  legal,
  lifted,
  namingSuit,
  pass,
  playChosen,
  remark,
  spotlight,
  toggleCall,
} from "./choice";
import { nextSort, sortHand } from "./held";
import { askForHint } from "./hint";
import "./controls.css";

function status(game: GameView): string {
  const [first] = chosen.value;
  if (remark.value) return remark.value;
  if (namingSuit.value) return "Name the suit that comes next.";
  if (first) return `Add another ${rankName(first.card)}, or play.`;
  if (lifted.value && legal.value?.play.includes(lifted.value.card)) {
    return `Tap the ${cardName(lifted.value.card)} again to play it.`;
  }
  return nextStep(game);
}

/** What to do next, and the buttons that only this moment needs. */
export function StatusLine({ game }: { game: GameView }) {
  const gathering = chosen.value.length > 0 && !namingSuit.value;
  return (
    <div class="status">
      <p class={classes("status-line", legal.value && "on-turn")}>{status(game)}</p>
      <div class="actions">
        {legal.value?.call && (
          <Button aria-pressed={calling.value} onClick={toggleCall}>
            {calling.value ? "Called ✓" : "Last card!"}
          </Button>
        )}
        {gathering && (
          <>
            <Button kind="primary" onClick={() => playChosen()}>
              Play {chosen.value.length}
            </Button>
            <Button icon={CLOSE} aria-label="Cancel" onClick={cancelChoice} />
          </>
        )}
        {legal.value?.pass && !gathering && (
          <Button
            kind="primary"
            class={classes(spotlight.value.includes("pass") && "spotlit")}
            onClick={pass}
          >
            Pass
          </Button>
        )}
      </div>
    </div>
  );
}

export function StockButton({ game }: { game: GameView }) {
  const open = legal.value?.draw;
  return (
    <button
      type="button"
      class={classes("stock", open && "fits", spotlight.value.includes("stock") && "spotlit")}
      aria-label={`${open ? `Draw ${game.owed ? `${game.owed} ` : ""}from the stock` : "Stock"}, ${count(game.stock, "card")}`}
      onClick={draw}
    >
      <Stock game={game} />
      {open && <b class="stock-call" data-text={`Draw ${game.owed || ""}`} />}
    </button>
  );
}

export function HandTools({ room }: { room: RoomView }) {
  const warning = useSignal(false);
  const close = () => (warning.value = false);
  const ranked = room.attempt?.ranking === "ranked";
  return (
    <div class="hand-tools">
      {alone.value && !room.settings.lesson && (
        <Button
          icon={BULB}
          disabled={!legal.value}
          onClick={ranked ? () => (warning.value = true) : askForHint}
        >
          Hint
        </Button>
      )}
      <Button icon={SORT} aria-label={`Sort by ${nextSort.value}`} onClick={sortHand}>
        By {nextSort.value}
      </Button>
      {warning.value && (
        <Sheet
          title="Take a hint?"
          onClose={close}
          footer={
            <>
              <Button onClick={close}>Stay ranked</Button>
              <Button
                kind="primary"
                onClick={() => {
                  close();
                  askForHint();
                }}
              >
                Show the hint
              </Button>
            </>
          }
        >
          <p>This is your ranked attempt at the daily deal. With a hint it will not be ranked.</p>
        </Sheet>
      )}
    </div>
  );
}
