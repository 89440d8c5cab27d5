import { t } from "../../platform/language/words";
import { Stepper } from "../controls/Stepper";
import { FEWEST_SEATS, MOST_SEATS } from "./company";

interface Props {
  seats: number;
  least?: number;
  onChange: (seats: number) => void;
}

export function SeatCount({ seats, least = 0, onChange }: Props) {
  return (
    <Stepper
      label={t("Seats")}
      value={seats}
      least={Math.max(least, FEWEST_SEATS)}
      most={MOST_SEATS}
      fewer={t("Take a seat away")}
      more={t("Add a seat")}
      onChange={onChange}
    />
  );
}
