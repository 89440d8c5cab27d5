import { Button } from "../../parts/controls/Button";
import { PHONE } from "../../parts/controls/companyIcons";
import { Select, Toggle } from "../../parts/controls/fields";
import { Icon } from "../../parts/controls/Icon";
import { Sheet } from "../../parts/controls/Sheet";
import { Step } from "../../parts/controls/Step";
import { Avatar } from "../../parts/faces/Avatar";
import { PACES } from "../../parts/rules/paces";
import { PushSwitch } from "../../parts/slow/PushSwitch";
import { playerFace, playerName } from "../../platform/device/identity";
import { prefer, preferences } from "../../platform/device/preferences";
import { setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { Looks } from "./Looks";
import { OfflinePlayStep } from "./OfflinePlay";
import { Safekeeping } from "./Safekeeping";
import { You } from "./You";
import "./settings.css";

const CARDS = "M9 3h11v15H9zM6 6.5l-3 1L7 21l7-2";

/** What is changed often, and a step to each of the rest. The game itself is chosen in the setup. */
export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const { sound, oneTap } = preferences.value;
  const name = playerName.value;
  const done = (
    <Button kind="primary" onClick={onClose}>
      {t("Done")}
    </Button>
  );
  return (
    <Sheet title={t("Settings")} onClose={onClose} footer={done}>
      <div class="steps-in settings">
        <Toggle label={t("Sound")} value={sound} onChange={(sound) => prefer({ sound })} />
        <Toggle
          label={t("One-tap play")}
          detail={t("The first tap plays a card.")}
          value={oneTap}
          onChange={(oneTap) => prefer({ oneTap })}
        />
        <Select
          label={t("Computer’s pace")}
          value={setup.value.botDelayMs}
          options={PACES}
          onChange={(botDelayMs) => (setup.value = { ...setup.value, botDelayMs })}
        />
        <PushSwitch />
      </div>
      <div class="steps-in settings">
        <Step
          label={t("Cards and table")}
          detail={t("Large print, colours, motion")}
          picture={<Icon path={CARDS} />}
        >
          <Looks />
        </Step>
        <Step
          label={t("Your profile")}
          detail={name || t("Name and face")}
          picture={<Avatar player={{ name: name || "?", face: playerFace.value }} />}
        >
          <You />
        </Step>
        <OfflinePlayStep />
        <Step
          label={t("Devices and your data")}
          detail={t("Switch device, recovery, privacy")}
          picture={<Icon path={PHONE} />}
        >
          <Safekeeping />
        </Step>
      </div>
    </Sheet>
  );
}
