import { t } from "../../platform/language/words";
import { Stepper } from "../controls/Stepper";
import { FEWEST_SEATS, MOST_SEATS } from "./company";

interface Props {
  seats: number;
  least?: number;
  /** For partners, who need an even number from four. */
  inPairs?: boolean;
  onChange: (seats: number) => void;
}

export function SeatCount({ seats, least = 0, inPairs, onChange }: Props) {
  return (
    <Stepper
      label={t("Seats")}
      value={seats}
      least={Math.max(least, inPairs ? 2 * FEWEST_SEATS : FEWEST_SEATS)}
      by={inPairs ? 2 : 1}
      most={MOST_SEATS}
      fewer={t("Take a seat away")}
      more={t("Add a seat")}
      onChange={onChange}
    />
  );
}
