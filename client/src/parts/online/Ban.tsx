import { formatDate } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import type { OwnBan } from "../../protocol";

const WHY: Record<OwnBan["why"], string> = {
  name: t("The reason is your name."),
  talk: t("The reason is what you said at a table."),
  stalling: t("The reason is holding up games."),
  other: t("The reason is your conduct."),
};

/** Why this person is banned and until when, if they are. */
export function Ban() {
  const { answer: ban } = useAnswer(() => get<OwnBan>("api/me/ban"), "");
  if (!ban) return null;
  const time = formatDate(ban.until_ms, { dateStyle: "long", timeStyle: "short" });
  return (
    <p>
      {WHY[ban.why]} {t("The ban ends on {time}.", { time })}
    </p>
  );
}
