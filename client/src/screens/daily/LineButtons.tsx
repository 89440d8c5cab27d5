import { Button } from "../../parts/controls/Button";
import { BULB } from "../../parts/controls/icons";
import { showLine } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import type { Daily } from "../../protocol";

/** Lead to the lines that win a date, once it has closed. */
export function LineButtons({ daily: { date, par_line, fair_line } }: { daily: Daily }) {
  return (
    <>
      {par_line && (
        <Button icon={BULB} onClick={() => showLine(date, "par")}>
          {t("Show me par")}
        </Button>
      )}
      {fair_line && (
        <Button icon={BULB} onClick={() => showLine(date, "fair")}>
          {t("Show Expert’s win")}
        </Button>
      )}
    </>
  );
}
