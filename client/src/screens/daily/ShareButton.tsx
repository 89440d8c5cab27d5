import { Button } from "../../parts/controls/Button";
import { SHARE } from "../../parts/controls/icons";
import { type Day, dayPath } from "../../parts/daily/day";
import { t } from "../../platform/language/words";
import { share } from "../../platform/notices/share";
import { address } from "../../platform/router";
import { type Attempt, shareText } from "./words";

export function ShareButton({ day, attempt }: { day: Day; attempt: Attempt }) {
  const text = `${shareText(day, attempt)}\n${address(dayPath(day.daily.date))}`;
  return (
    <Button icon={SHARE} onClick={() => share(text, t("Copied. Paste it anywhere."))}>
      {t("Share")}
    </Button>
  );
}
