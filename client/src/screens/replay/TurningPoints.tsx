import { markInWords } from "../../parts/commentary/advice";
import { Button } from "../../parts/controls/Button";
import { Select } from "../../parts/controls/fields";
import { BULB } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import type { Asked } from "../../platform/net/useAnswer";
import type { Review, TurningPoint } from "../../protocol";

interface Props {
  names: string[];
  seat: number;
  review: Asked<Review | undefined>;
  onSeat: (seat: number) => void;
  onPoint: (point: TurningPoint) => void;
}

/** Beside a replay: the moves of one seat that Expert would have made otherwise. */
export function TurningPoints({ names, seat, review, onSeat, onPoint }: Props) {
  const points = review.answer?.seat === seat ? review.answer.turning_points : null;
  return (
    <section class="paper panel stack">
      <h2>{t("What Expert would change")}</h2>
      <Select
        label={t("Moves by")}
        value={seat}
        options={names.map((label, value) => ({ label, value }))}
        onChange={onSeat}
      />
      {points?.map((point) => (
        <Button key={point.frame} class="replay-mark" icon={BULB} onClick={() => onPoint(point)}>
          <span>
            <b>{t("Move {n}.", { n: point.frame })}</b> {markInWords({ move: point.better }, names)}
          </span>
        </Button>
      ))}
      <p class="muted" role="status">
        {review.failure?.message ?? (!points && t("One moment…"))}
        {points?.length === 0 && t("Nothing: it found no clearly better move.")}{" "}
        {points && t("Expert sees only what this player saw at the time.")}
      </p>
      {review.failure && <Button onClick={review.again}>{t("Try again")}</Button>}
    </section>
  );
}
