import { OpenAside, showAside } from "../../parts/controls/aside";
import { Button } from "../../parts/controls/Button";
import { PENCIL } from "../../parts/controls/companyIcons";
import { Page } from "../../parts/controls/Page";
import { Invite } from "../../parts/invite/Invite";
import { waitingFor } from "../../parts/players/company";
import { useCompany } from "../../parts/players/news";
import { whyUnseated } from "../../parts/players/notices";
import { OwnActions } from "../../parts/players/OwnActions";
import { Players, SeatCount } from "../../parts/players/Players";
import { prospects } from "../../parts/players/prospects";
import { nameOf } from "../../parts/rules/houseRules";
import { Reading } from "../../parts/rules/RulesSummary";
import { RulesSheet, TableRules } from "../../parts/rules/TableRules";
import { OverDays } from "../../parts/slow/OverDays";
import { Talk } from "../../parts/talk/Talk";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { isHost, removal, room as shown } from "../../room/current";
import { Deal } from "./Deal";
import "./lobby.css";

/** A table before the deal: how to join it, who has, and what they will play. */
export function Lobby() {
  useCompany();
  const room = shown.value;
  if (!room) return null;
  return (
    <div class="lobby">
      <Page title={tableName(room)} tools={<Talk />}>
        <div class="lobby-parts">
          <section class="lobby-invite paper panel stack" aria-label={t("Invite")}>
            <Invite code={room.code} locked={room.settings.private} />
          </section>
          <section class="lobby-players paper panel stack" aria-label={t("Players")}>
            <div class="part-head">
              <h2>{t("Players")}</h2>
              {isHost.value && <SeatCount room={room} />}
            </div>
            <Players room={room} />
          </section>
          <section class="lobby-rules paper panel stack" aria-label={t("Rules")}>
            <div class="part-head">
              <h2>{nameOf(room.settings)}</h2>
              {isHost.value && (
                <Button
                  icon={PENCIL}
                  aria-label={t("Change the rules")}
                  onClick={() => showAside(<RulesSheet />)}
                >
                  {t("Change")}
                </Button>
              )}
            </div>
            <TableRules room={room} />
            <Reading game={room.settings} />
            <OverDays settings={room.settings} />
          </section>
          <div class="lobby-own">
            <OwnActions room={room} />
          </div>
        </div>
        <div class="deal-bar">
          {isHost.value ? <Deal room={room} /> : <p role="status">{guestsWait(room)}</p>}
        </div>
        <OpenAside />
      </Page>
    </div>
  );
}

function tableName({ hosting, host_name: name, code }: RoomView): string {
  if (hosting) return t("Your table");
  return name ? t("{name}’s table", { name }) : t("Table {code}", { code });
}

function guestsWait(room: RoomView): string {
  if (room.waiting) return prospects(room);
  const own = room.you === null ? t("You are watching.") : t("You’re in!");
  return [removal.value ? whyUnseated(removal.value) : [], own, waitingFor(room)].flat().join(" ");
}
