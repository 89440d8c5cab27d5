import { OpenAside, showAside } from "../../parts/controls/aside";
import { Button } from "../../parts/controls/Button";
import { PENCIL } from "../../parts/controls/companyIcons";
import { MENU } from "../../parts/controls/icons";
import { Page } from "../../parts/controls/Page";
import { Invite } from "../../parts/invite/Invite";
import { waitingFor } from "../../parts/players/company";
import { useCompany } from "../../parts/players/news";
import { whyUnseated } from "../../parts/players/notices";
import { Players } from "../../parts/players/Players";
import { prospects } from "../../parts/players/prospects";
import { SeatCount } from "../../parts/players/SeatCount";
import { GamePicture } from "../../parts/rules/GamePicture";
import { goal } from "../../parts/rules/goal";
import { nameOf } from "../../parts/rules/houseRules";
import { RulesSheet } from "../../parts/rules/RulesSheet";
import { Reading } from "../../parts/rules/RulesSummary";
import { TableRules } from "../../parts/rules/TableRules";
import { OverDays } from "../../parts/slow/OverDays";
import { Talk } from "../../parts/talk/Talk";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { isHost, removal, send, room as shown } from "../../room/current";
import { Deal } from "./Deal";
import { LobbyMenu } from "./LobbyMenu";
import { SidesSheet } from "./SidesSheet";
import "./lobby.css";

const TWO_COLUMNS = "(width >= 45em)";

/** A table before the deal: what will be played, how to join it, and who has. */
export function Lobby() {
  useCompany();
  const room = shown.value;
  if (!room) return null;
  const tools = (
    <>
      <Talk />
      <Button icon={MENU} aria-label={t("Menu")} onClick={() => showAside(<LobbyMenu />)} />
    </>
  );
  return (
    <div class="lobby">
      <Page title={tableName(room)} tools={tools}>
        <div class="lobby-parts">
          <TheGame room={room} />
          <section class="lobby-invite paper panel stack" aria-label={t("Invite")}>
            <Invite code={room.code} locked={room.settings.private} />
          </section>
          <section class="lobby-players paper panel stack" aria-label={t("Players")}>
            {isHost.value && <Seats room={room} />}
            <Players room={room} />
            {isHost.value && room.settings.rules.partners && (
              <Button onClick={() => showAside(<SidesSheet />)}>{t("Arrange the sides")}</Button>
            )}
          </section>
          <section class="lobby-rules paper panel" aria-label={t("Rules")}>
            <details class="more" open={!isHost.value || matchMedia(TWO_COLUMNS).matches}>
              <summary>{t("Rules")}</summary>
              <TableRules room={room} />
              <OverDays settings={room.settings} />
              <Reading game={room.settings} />
            </details>
          </section>
        </div>
        <div class="deal-bar">
          {isHost.value ? <Deal room={room} /> : <p role="status">{guestsWait(room)}</p>}
        </div>
        <OpenAside />
      </Page>
    </div>
  );
}

function TheGame({ room: { settings, seats } }: { room: RoomView }) {
  const about = [goal(settings.rules, seats.length), settings.slow && t("Over days")];
  return (
    <section class="lobby-game paper panel" aria-label={t("Game")}>
      <GamePicture game={settings} />
      <div>
        <h2>
          <bdi>{nameOf(settings)}</bdi>
        </h2>
        <p class="muted">{about.filter(Boolean).join(" · ")}</p>
      </div>
      {isHost.value && (
        <Button
          icon={PENCIL}
          aria-label={t("Change the rules")}
          onClick={() => showAside(<RulesSheet />)}
        />
      )}
    </section>
  );
}

/** Seats come and go at the end of the table, and never from under a person. */
function Seats({ room: { seats, settings } }: { room: RoomView }) {
  return (
    <SeatCount
      inPairs={settings.rules.partners}
      seats={seats.length}
      least={seats.findLastIndex((seat) => seat && !seat.bot) + 1}
      onChange={(seats) => send({ t: "configure", settings: { seats } })}
    />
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
