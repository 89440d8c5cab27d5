import { Button } from "../../parts/controls/Button";
import { SHARE } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { copy } from "../../platform/notices/share";
import type { RoomInfo } from "../../protocol";
import { DownloadButton, type Round } from "./DownloadButton";

/** A link is offered only where it would open for somebody else. The record can always be sent. */
export function Sharing({ code, round }: Round) {
  const { answer: table } = useAnswer(
    () => get<RoomInfo>(`api/rooms/${encodeURIComponent(code)}`),
    code,
  );
  return (
    <>
      <div class="replay-keep row">
        {table && !table.private && (
          <Button
            icon={SHARE}
            onClick={() =>
              copy(location.href, t("Copied. Anyone can open it while the table is unlocked."))
            }
          >
            {t("Copy link")}
          </Button>
        )}
        <DownloadButton code={code} round={round} />
      </div>
      {table?.private && (
        <p class="muted">
          {t(
            "This table is private, so a link would open for nobody else. Send the record instead.",
          )}
        </p>
      )}
    </>
  );
}
