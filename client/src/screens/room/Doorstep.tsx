import { Button } from "../../parts/controls/Button";
import { TV } from "../../parts/controls/companyIcons";
import { LanguageSwitch } from "../../parts/controls/LanguageSwitch";
import { Page } from "../../parts/controls/Page";
import { NameForm } from "../../parts/forms/forms";
import { GamePicture } from "../../parts/rules/GamePicture";
import { gameOf } from "../../parts/rules/houseRules";
import { gameName } from "../../parts/rules/names";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { GameTitle, RoomInfo } from "../../protocol";
import "./doorstep.css";

/** House rules may have moved the powers, so then the cards have no badges. */
const pictured = ({ preset, house_rules }: GameTitle) =>
  gameOf(preset, house_rules ? { powers: {} } : {});

/** Asks a newcomer's name before the socket opens. */
export function Doorstep({ code, onDone }: { code: string; onDone: () => void }) {
  const title = useAnswer(() => get<RoomInfo>(`api/rooms/${code}`), code).answer?.game;
  return (
    <div class="doorstep">
      <Page title={t("You’re invited")} tools={<LanguageSwitch />}>
        <div class="doorstep-cards">{title && <GamePicture game={pictured(title)} />}</div>
        <div class="paper panel stack">
          <h2>
            {t("{game} at table {code}", { game: title ? gameName(title) : "Crazy Eights", code })}
          </h2>
          <NameForm action={t("Join the table")} onNamed={onDone} />
        </div>
        <Button kind="quiet" icon={TV} onClick={() => navigate(`r/${code}/tv`)}>
          {t("Use this screen as the TV")}
        </Button>
      </Page>
    </div>
  );
}
