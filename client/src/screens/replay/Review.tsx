import { markInWords } from "../../parts/commentary/advice";
import { Button } from "../../parts/controls/Button";
import { Select } from "../../parts/controls/fields";
import { BULB } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import type { Mark } from "../../protocol";

interface Props {
  names: string[];
  seat: number;
  /** That seat's. */
  marks: Mark[];
  onSeat: (seat: number) => void;
  onMark: (mark: Mark) => void;
}

/** The moves of one seat that Expert would have made otherwise. */
export function Review({ names, seat, marks, onSeat, onMark }: Props) {
  return (
    <section class="paper panel stack">
      <h2>{t("What Expert would change")}</h2>
      <Select
        label={t("Moves by")}
        value={seat}
        options={names.map((label, value) => ({ label, value }))}
        onChange={onSeat}
      />
      {marks.map((mark) => (
        <Button key={mark.frame} class="replay-mark" icon={BULB} onClick={() => onMark(mark)}>
          <span>
            <b>{t("Move {n}.", { n: mark.frame })}</b> {markInWords(mark)}
          </span>
        </Button>
      ))}
      <p class="muted">
        {!marks.length && t("Nothing: it found no clearly better move.")}{" "}
        {t("Expert sees only what this player saw at the time.")}
      </p>
    </section>
  );
}
