import type { ComponentChildren } from "preact";
import { preferences } from "../../platform/device/preferences";
import { capital } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Event, GameView, Power } from "../../protocol";
import { PowerBadge } from "../cards/Badge";
import { Card, CardBack, SuitSign } from "../cards/Card";
import { cardCount, cardName, suitName } from "../cards/names";
import { type Powers, powerOf, topIsWild, WILD } from "../cards/powers";
import { classes } from "../controls/classes";
import { Icon } from "../controls/Icon";
import "./piles.css";

const CLOCKWISE = "M19.5 14A8 8 0 1 1 18 7.5M19 3v5h-5";
const SHOWN_DISCARDS = 4;
const TILTS = [-4, 7, -9, 3, -1, 10, -6];

interface Props {
  game: GameView;
  events: Event[];
  powers: Powers;
  stock: ComponentChildren;
}

/** The discards, oldest first, each with its number in the round. */
function discards(game: GameView, events: Event[]) {
  let pile: { card: string; number: number; wild?: boolean }[] = [];
  for (const [number, event] of events.entries()) {
    if (event.e === "dealt") pile = [{ card: event.top, number }];
    if (event.e === "played") pile.push({ card: event.card, number, wild: event.wild });
    if (event.e === "reshuffled") pile = pile.slice(-1);
  }
  return pile.at(-1)?.card === game.top
    ? pile.slice(-SHOWN_DISCARDS)
    : [{ card: game.top, number: 0 }];
}

/** The middle of the table: the stock, the pile, the suit to follow and the way play goes. */
export function Piles({ game, events, powers, stock }: Props) {
  const suit = suitName(game.suit);
  const named = topIsWild(game, events, powers) && game.phase === "playing";
  const card = cardName(game.top);
  // In Countdown a card is wild for one player and not for the next.
  const asPlayed = (power: Power, wild?: boolean) => (wild && !power.wild ? WILD : power);
  return (
    <div class="piles">
      {stock ?? (
        <div class="stock" role="img" aria-label={stockLabel(game)}>
          <Stock game={game} />
        </div>
      )}
      <div
        class="pile"
        role="img"
        aria-label={
          named ? t("Pile: {card}, {suit} named", { card, suit }) : t("Pile: {card}", { card })
        }
      >
        {discards(game, events).map(({ card, number, wild }) => (
          <span
            key={number}
            data-discard={card}
            style={{ rotate: `${TILTS[number % TILTS.length]}deg` }}
          >
            <Card
              card={card}
              power={asPlayed(powerOf(card, powers), wild)}
              compact={preferences.value.largePrint}
            />
          </span>
        ))}
        {named && (
          <b key={game.suit} class="named-suit own-colours">
            <SuitSign suit={game.suit} />
          </b>
        )}
        {!!game.owed && <b class="owed">+{game.owed}</b>}
        {(game.halted || game.covering) && !named && (
          <b class="named-suit">
            <PowerBadge power={{ does: game.halted ? "skip" : "cover" }} />
          </b>
        )}
      </div>
      <p class="follow">
        <span class="follow-suit own-colours">
          <SuitSign suit={game.suit} />
          {capital(suit)}
        </span>
        {game.counts.length - (game.out?.length ?? 0) > 2 && (
          <span
            class={classes("direction", game.direction < 0 && "reversed")}
            role="img"
            aria-label={
              game.direction < 0 ? t("Play goes anticlockwise") : t("Play goes clockwise")
            }
          >
            <Icon path={CLOCKWISE} />
          </span>
        )}
      </p>
    </div>
  );
}

export const stockLabel = ({ stock }: GameView): string =>
  t("Stock, {cards}", { cards: cardCount(stock) });

/** What is drawn inside a `.stock`. */
export function Stock({ game }: { game: GameView }) {
  return (
    <>
      {game.stock > 0 && <CardBack />}
      <b class="stock-count">{game.stock}</b>
    </>
  );
}
