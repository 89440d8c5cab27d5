import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import type { GameView, RoomView } from "../../protocol";
import { game, pending, unanswered } from "../../room/current";
import { Stock, stockLabel } from "../board/Piles";
import { deck } from "../cards/deck";
import { cardCount, theCard } from "../cards/names";
import { scene } from "../commentary/log";
import { more } from "../commentary/more";
import { nextStep } from "../commentary/status";
import { Button } from "../controls/Button";
import { classes } from "../controls/classes";
import { BULB, CLOSE, NEXT, SORT } from "../controls/icons";
import { lazy } from "../controls/lazy";
import {
  calling,
  cancelChoice,
  chosen,
  draw,
  gathered,
  legal,
  lifted,
  namingSuit,
  pass,
  picking,
  playChosen,
  remark,
  spotlight,
  swapping,
  toggleCall,
} from "./choice";
import { nextSort, sortHand } from "./held";
import "./controls.css";

const Hint = lazy(async () => (await import("./Hint")).Hint);

const HELD_UP = t("Waiting for the connection. Your move is kept.");

const ONE_CARD = "M5 3h14v18H5zM10 10l2.5-2v8";

/** The colour game is played by children who cannot read yet. */
const pictured = (icon: string) => (deck.value.says ? icon : undefined);

function status(): string | null {
  if (remark.value) return remark.value;
  if (namingSuit.value) return deck.value.says?.name ?? t("Name the suit that comes next.");
  if (swapping.value) return more.value?.WHOSE_HAND ?? null;
  if (chosen.value.length) return gathered();
  if (lifted.value && legal.value?.play.includes(lifted.value.card)) {
    return t("Tap {card} again to play it.", { card: theCard(lifted.value.card) });
  }
  return scene.value && nextStep(scene.value);
}

/** What to do next, and the buttons that only this moment needs. */
export function StatusLine() {
  const gathering = chosen.value.length > 0 && !picking.value;
  const heldUp = !!pending.value && unanswered.value;
  useEffect(() => {
    if (heldUp) announce(HELD_UP);
  }, [heldUp]);
  return (
    <div class="status">
      <p class={classes("status-line", legal.value && !pending.value && "on-turn")}>
        {heldUp ? HELD_UP : status()}
      </p>
      <div class="actions">
        {legal.value?.call && (
          <Button icon={pictured(ONE_CARD)} aria-pressed={calling.value} onClick={toggleCall}>
            {more.value?.callButton(calling.value)}
          </Button>
        )}
        {gathering && (
          <>
            <Button kind="primary" onClick={() => playChosen()}>
              {more.value?.playButton(chosen.value.length)}
            </Button>
            <Button icon={CLOSE} aria-label={t("Cancel")} onClick={cancelChoice} />
          </>
        )}
        {legal.value?.pass && !gathering && (
          <Button
            kind="primary"
            icon={pictured(NEXT)}
            class={classes(spotlight.value.includes("pass") && "spotlit")}
            onClick={pass}
          >
            {(game.value?.halted && more.value?.MISS_TURN) || t("Pass")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function StockButton({ game }: { game: GameView }) {
  const open = legal.value?.draw;
  const call = game.owed ? t("Draw {n}", { n: game.owed }) : t("Draw", { context: "take a card" });
  const label = t("{n, plural, =0 {Draw} other {Draw #}} from the stock, {cards}", {
    n: game.owed ?? 0,
    cards: cardCount(game.stock),
  });
  return (
    <button
      type="button"
      class={classes(
        "stock",
        open && "fits",
        pending.value?.t === "draw" && "sent",
        spotlight.value.includes("stock") && "spotlit",
      )}
      aria-label={open ? label : stockLabel(game)}
      onClick={draw}
    >
      <Stock game={game} />
      {open && <b class="stock-call" data-text={call} />}
    </button>
  );
}

export function HandTools({ room }: { room: RoomView }) {
  const hints = useSignal(0);
  const { says } = deck.value;
  const bySuit = nextSort.value === "suit";
  return (
    <div class="hand-tools">
      {room.hints && (
        <Button icon={BULB} disabled={!legal.value} onClick={() => hints.value++}>
          {t("Hint")}
        </Button>
      )}
      <Button
        icon={SORT}
        aria-label={
          bySuit ? (says?.sort ?? t("Sort by suit")) : (says?.sortRanks ?? t("Sort by rank"))
        }
        onClick={sortHand}
      >
        {bySuit ? (says?.sorted ?? t("By suit")) : (says?.sortedRanks ?? t("By rank"))}
      </Button>
      {hints.value > 0 && <Hint key={hints.value} />}
    </div>
  );
}
