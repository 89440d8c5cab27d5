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
import { lazy } from "../../parts/controls/lazy";
import { Sheet } from "../../parts/controls/Sheet";
import { prefer, preferences } from "../../platform/device/preferences";
import { navigate } from "../../platform/router";
import { showSheet } from "../../platform/sheets";
import { alone, game, send, you } from "../../room/current";
import { solo } from "../../room/solo";
import "./menu.css";

const MenuItems = lazy(async () => (await import("../../parts/players/MenuItems")).MenuItems);

export function Menu({ onClose, onKeys }: { onClose: () => void; onKeys: () => void }) {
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
  const seated = you.value !== null && game.value?.phase === "playing";
  return (
    <Sheet title="Menu" onClose={onClose}>
      <div class="menu">
        {seated &&
          (game.value?.paused
            ? item(PLAY, "Resume", () => send({ t: "resume" }))
            : item(PAUSE, "Pause", () => send({ t: "pause" })))}
        {item(PLUS, "New game", () => showSheet("newGame"))}
        <Button icon={sound ? SOUND : SILENCE} onClick={() => prefer({ sound: !sound })}>
          Sound is {sound ? "on" : "off"}
        </Button>
        {item(GEAR, "Settings", () => showSheet("settings"))}
        {item(CHART, "Records", () => showSheet("records"))}
        {item(KEYS, "Keys", onKeys)}
        <a class="button" href="how-to-play">
          <Icon path={BOOK} />
          How to play
        </a>
        {item(HOME, "Home", () => navigate(""))}
      </div>
      {(solo.value || !alone.value) && <MenuItems onClose={onClose} />}
    </Sheet>
  );
}
