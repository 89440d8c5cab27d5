import { labelOf } from "../../parts/commentary/cast";
import { Icon } from "../../parts/controls/Icon";
import { PLUS } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import type { Ending } from "./outcome";
import { sums } from "./sums";
import "../replay/proof.css";

/** One tap away: each hand's worth, and how the score follows from them. */
export function Working({ room, ending: { result, cast } }: { room: RoomView; ending: Ending }) {
  const { hands, rule, score } = sums(result, room.powers);
  return (
    <details class="proof working">
      <summary>
        <Icon path={PLUS} />
        <u>{t("How the points add up")}</u>
      </summary>
      {hands.map((sum, seat) => (
        <p key={seat}>
          <span>
            <bdi translate={false}>{labelOf(cast, seat)}</bdi>
            {" · "}
            {t("{n, plural, one {# turn} other {# turns}}", { n: result.turns[seat] ?? 0 })}
          </span>{" "}
          <b dir="ltr">{sum}</b>
        </p>
      ))}
      <p>
        <span>{rule}</span> <b dir="ltr">{score}</b>
      </p>
    </details>
  );
}
