import { OpenAside } from "../../parts/controls/aside";
import { Button } from "../../parts/controls/Button";
import { Page } from "../../parts/controls/Page";
import { FindAnother, leavePublicTable } from "../../parts/online/atTable";
import { useCompany } from "../../parts/players/news";
import { Players } from "../../parts/players/Players";
import { GAMES } from "../../parts/rules/games";
import { GAME_NAMES } from "../../parts/rules/names";
import { Talk } from "../../parts/talk/Talk";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { useCountdown } from "./useCountdown";

/** A public table before its deal: who has come, and how long it waits for more. */
export function Gathering({ room }: { room: RoomView }) {
  const n = useCountdown(room.deal_in_ms ?? null);
  const { preset } = room.settings;
  useCompany();
  return (
    <Page title={t("Finding players")} tools={<Talk />}>
      <div class="paper panel stack">
        <Players room={room} />
        {room.you === null ? (
          <>
            <p role="status">{t("You have no seat at this table.")}</p>
            <FindAnother />
          </>
        ) : (
          <>
            <p role="timer">
              {n ? t("In {n} s, bots take any empty seats.", { n }) : t("Shuffling…")}
            </p>
            <Button onClick={leavePublicTable}>{t("Cancel")}</Button>
          </>
        )}
      </div>
      <div class="paper panel">
        <h2>{GAME_NAMES[preset]}</h2>
        <p>{GAMES[preset].line}</p>
        <p class="muted">
          {t("One round, and {n} s for each turn.", { n: room.settings.turn_seconds ?? 0 })}
        </p>
      </div>
      <OpenAside />
    </Page>
  );
}
