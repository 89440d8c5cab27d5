import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";
import {
  BOOK,
  CHART,
  GEAR,
  HOME,
  KEYS,
  PAUSE,
  PLAY,
  PLUS,
  SILENCE,
  SOUND,
} from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { leavePublicTable } from "../../parts/online/atTable";
import { MenuItems } from "../../parts/players/MenuItems";
import { howToPlay } from "../../parts/rules/RulesSummary";
import { prefer, preferences } from "../../platform/device/preferences";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { showSheet } from "../../platform/sheets";
import type { Settings } from "../../protocol";
import { game, inPublicMatch, kind, send, you } from "../../room/current";
import "./menu.css";

interface Props {
  settings: Settings;
  onClose: () => void;
  onKeys: () => void;
}

export function Menu({ settings, onClose, onKeys }: Props) {
  const { sound } = preferences.value;
  const item = (icon: string, label: string, action: () => void) => (
    <Button
      icon={icon}
      onClick={() => {
        onClose();
        action();
      }}
    >
      {label}
    </Button>
  );
  const neverPauses = ["public", "cup", "puzzle"].includes(kind.value ?? "");
  const mayPause = you.value !== null && game.value?.phase === "playing" && !neverPauses;
  const atStake = inPublicMatch.value;
  return (
    <Sheet title={t("Menu")} onClose={onClose}>
      <div class="menu">
        {mayPause &&
          (game.value?.paused
            ? item(PLAY, t("Resume"), () => send({ t: "resume" }))
            : item(PAUSE, t("Pause"), () => send({ t: "pause" })))}
        {!atStake && item(PLUS, t("New game"), () => showSheet("newGame"))}
        <Button icon={sound ? SOUND : SILENCE} onClick={() => prefer({ sound: !sound })}>
          {sound ? t("Sound is on") : t("Sound is off")}
        </Button>
        {item(GEAR, t("Settings"), () => showSheet("settings"))}
        {!atStake && item(CHART, t("Records"), () => showSheet("records"))}
        {item(KEYS, t("Keys"), onKeys)}
        <a class="button" href={howToPlay(settings)} target="_blank" rel="noopener">
          <Icon path={BOOK} />
          {t("How to play")}
        </a>
        {item(HOME, t("Home"), atStake ? leavePublicTable : () => navigate(""))}
      </div>
      <MenuItems onClose={onClose} />
    </Sheet>
  );
}
