import { Card, CardBack, SuitSign } from "../../parts/cards/Card";
import { onTable } from "../../parts/cards/deck";
import { powerOf } from "../../parts/cards/powers";
import { markInWords, reasonFor } from "../../parts/commentary/advice";
import { LEVELS } from "../../parts/rules/levels";
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { TurningPoint } from "../../protocol";
import type { Move } from "../../types";
import "./doubt.css";

const percent = (chance: number) => formatNumber(chance / 100, { style: "percent" });

/** What was better, why, and by how much. */
export function pointInWords(point: TurningPoint, names: string[]): string {
  const chances = t("That lifts the chance of winning from about {played} to {better}.", {
    played: percent(point.played_chance),
    better: percent(point.better_chance),
  });
  return [markInWords({ move: point.better }, names), reasonFor(point), chances].join(" ");
}

function MoveShown({ by, move }: { by: string; move: Move }) {
  return (
    <div class="doubt-move">
      <span>
        {move.t === "play" &&
          [move.card, ...(move.also ?? [])].map((card, at) => (
            <Card key={at} card={card} power={powerOf(card, onTable.value?.powers)} compact />
          ))}
        {move.t === "play" && move.suit && <SuitSign suit={move.suit} />}
        {move.t === "draw" && <CardBack />}
        {move.t === "pass" && <b class="card">{t("Pass")}</b>}
      </span>
      <bdi>{by}</bdi>
    </div>
  );
}

interface Props {
  point: TurningPoint;
  /** Who made the move. */
  by: string;
  names: string[];
  /** Words that lead in. */
  children: string;
}

/** The move that was made, beside the one that was better. */
export function Doubt({ point, by, names, children }: Props) {
  return (
    <div class="doubt">
      <div class="doubt-moves" aria-hidden="true">
        <MoveShown by={by} move={point.played} />
        <MoveShown by={LEVELS.expert.name} move={point.better} />
      </div>
      <p>
        <b>{children}</b> {pointInWords(point, names)}
      </p>
    </div>
  );
}
