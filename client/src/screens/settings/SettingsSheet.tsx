import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
import { PushSwitch } from "../../parts/slow/PushSwitch";
import { t } from "../../platform/language/words";
import { game } from "../../room/current";
import { untouched } from "../../room/solo";
import { useRedealOn } from "../setup/redeal";
import { SetupFields } from "../setup/SetupFields";
import { PreferenceFields } from "./PreferenceFields";
import { Safekeeping } from "./Safekeeping";
import { You } from "./You";
import "./settings.css";

interface Props {
  onClose: () => void;
}

export function SettingsSheet({ onClose }: Props) {
  const close = useRedealOn(onClose);
  const done = (
    <Button kind="primary" onClick={close}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet title={t("Settings")} onClose={close} footer={done}>
      <h3 class="settings-part">{t("The table")}</h3>
      <PreferenceFields />
      <PushSwitch />
      <h3 class="settings-part">{t("Your profile")}</h3>
      <You />
      <h3 class="settings-part">{t("Games against the computer")}</h3>
      {game.value && !untouched.value && (
        <p class="muted">{t("Changes apply from your next game.")}</p>
      )}
      <SetupFields />
      <Safekeeping />
    </Sheet>
  );
}
