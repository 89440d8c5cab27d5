import { t } from "../../platform/language/words";
import type { GameView, SeatView } from "../../protocol";
import { deadline, kind, room } from "../../room/current";
import type { Card as CardCode } from "../../types";
import { Card, CardBack } from "../cards/Card";
import { onTable } from "../cards/deck";
import { cardCount } from "../cards/names";
import { inOrder } from "../cards/order";
import { type Powers, powerOf } from "../cards/powers";
import { classes } from "../controls/classes";
import { lazy } from "../controls/lazy";
import { Face } from "../faces/Face";
import { bubbles } from "./bubbles";
import "./seat.css";

const Level = lazy(async () => (await import("../cards/Level")).Level);
const TurnClock = lazy(async () => (await import("./Clock")).TurnClock);
const Standing = lazy(async () => (await import("./Standing")).Standing);

const TwinName = lazy(async () => (await import("./TwinName")).TwinName);

const MOST_BACKS = 9;
/** Even the narrowest plate shows this many letters before its ellipsis. */
const ALWAYS_SHOWN = 3;

const hasTwin = (name: string) =>
  name.length > ALWAYS_SHOWN &&
  room.value?.seats.some(
    (seat) => seat?.name !== name && seat?.name.startsWith(name.slice(0, ALWAYS_SHOWN)),
  );

interface Props {
  seat: number;
  player: SeatView | null | undefined;
  game: GameView;
}

/** Somebody's place at the table: their cards, face down unless `hand` is given, and their plate. */
export function Seat({ hand, powers, ...props }: Props & { hand?: CardCode[]; powers: Powers }) {
  const held = props.game.counts[props.seat] ?? 0;
  const level = props.game.levels?.[props.seat];
  const backs = Math.min(held, MOST_BACKS);
  return (
    <div class="seat" data-seat={props.seat}>
      <Plate {...props} lastCard={held === 1 && !hand} />
      {hand ? (
        <div class="open-hand">
          {inOrder(hand, "suit").map((card, at) => (
            <Card
              key={`${card}${at}`}
              card={card}
              power={powerOf(card, powers, level)}
              named
              compact
            />
          ))}
        </div>
      ) : (
        <div class="fan" role="img" aria-label={cardCount(held)}>
          {Array.from({ length: backs }, (_, at) => (
            <span
              key={at}
              style={{ rotate: `${(at - (backs - 1) / 2) * Math.min(10, 44 / backs)}deg` }}
            >
              <CardBack />
            </span>
          ))}
          {held > 0 && <b class={classes("held", held === 1 && "last")}>{held}</b>}
        </div>
      )}
      {!hand && props.player && <Face seat={props.seat} player={props.player} />}
    </div>
  );
}

function mark({ bot, connected, autoplay, ready }: SeatView): string | null {
  if (bot) return null;
  if (autoplay) return t("Stand-in");
  if (!connected) return t("Away");
  return ready ? t("Ready") : null;
}

/** A name and a score, lit when it is that seat's turn. */
export function Plate({
  seat,
  player,
  game,
  name = player?.name ?? "",
  lastCard = false,
}: Props & { name?: string; lastCard?: boolean }) {
  const onTurn = game.turn === seat;
  // Among strangers, a name and a face do not tell a bot from a person.
  const isProgram = player?.agent || (player?.bot && kind.value === "public");
  const note = player && mark(player);
  const level = game.levels?.[seat];
  const rules = onTable.value?.rules;
  const bubble = bubbles.value.find((shown) => shown.seat === seat);
  return (
    <div class={classes("plate", onTurn && "on-turn")} aria-current={onTurn}>
      {hasTwin(name) ? (
        <TwinName name={name} />
      ) : (
        <bdi class="plate-name" translate={false}>
          {name}
        </bdi>
      )}
      <span class="plate-score">
        {level ? (
          <Level level={level} />
        ) : (
          t("{n, plural, one {# pt} other {# pts}}", { n: game.scores[seat] ?? 0 })
        )}
        {isProgram && ` · ${t("bot")}`}
      </span>
      {note ? (
        <b class="mark">{note}</b>
      ) : (
        lastCard && <b class="mark last">{t("Last card", { context: "a short tag on a seat" })}</b>
      )}
      {rules && (rules.partners || game.out) && (
        <Standing seat={seat} game={game} rules={rules} marked={!!note || lastCard} />
      )}
      {onTurn && deadline.value !== null && <TurnClock own={!!game.legal} />}
      {bubble && (
        <span key={bubble} class="bubble" aria-hidden="true">
          {bubble.text}
        </span>
      )}
    </div>
  );
}
