import { useLayoutEffect, useRef } from "preact/hooks";
import { whoPaused } from "../../parts/commentary/status";
import { Button } from "../../parts/controls/Button";
import { focusQuietly } from "../../parts/controls/focus";
import { PLAY } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { send, together } from "../../room/current";

export function Paused({ room }: { room: RoomView }) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusQuietly(panel.current?.querySelector("button")), []);
  return (
    <div ref={panel} class="paused paper panel stack">
      <h2>{t("Paused")}</h2>
      <p>
        {room.paused_by && whoPaused(room)} {t("Nothing moves until a player resumes.")}
      </p>
      {(room.you !== null || together.value) && (
        <Button kind="primary" icon={PLAY} onClick={() => send({ t: "resume" })}>
          {t("Resume")}
        </Button>
      )}
    </div>
  );
}
