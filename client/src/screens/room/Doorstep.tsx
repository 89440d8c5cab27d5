import { Card } from "../../parts/cards/Card";
import { WILD } from "../../parts/cards/powers";
import { Button } from "../../parts/controls/Button";
import { TV } from "../../parts/controls/companyIcons";
import { LanguageSwitch } from "../../parts/controls/LanguageSwitch";
import { Page } from "../../parts/controls/Page";
import { NameForm } from "../../parts/forms/forms";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import "./doorstep.css";

/** Asks a newcomer's name before the socket opens. */
export function Doorstep({ code, onDone }: { code: string; onDone: () => void }) {
  return (
    <div class="doorstep">
      <Page title={t("You’re invited")} tools={<LanguageSwitch />}>
        <div class="doorstep-cards">
          {["8C", "8D", "8S", "8H"].map((card, at) => (
            <span key={card} style={{ rotate: `${(at - 1.5) * 14}deg` }}>
              <Card card={card} power={WILD} />
            </span>
          ))}
        </div>
        <div class="paper panel stack">
          <h2>{t("Crazy Eights at table {code}", { code })}</h2>
          <NameForm action={t("Join the table")} onNamed={onDone} />
        </div>
        <Button kind="quiet" icon={TV} onClick={() => navigate(`r/${code}/tv`)}>
          {t("Use this screen as the TV")}
        </Button>
      </Page>
    </div>
  );
}
