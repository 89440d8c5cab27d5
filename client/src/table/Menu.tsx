import { lazy } from "../app/lazy";
import { navigate } from "../app/router";
import { showSheet } from "../app/sheets";
import { prefer, preferences } from "../device/preferences";
import { send } from "../room/connection";
import { solo } from "../room/solo";
import { alone, game, you } from "../room/state";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { BOOK, CHART, GEAR, HOME, KEYS, PAUSE, PLAY, PLUS, SILENCE, SOUND } from "../ui/icons";
import { Sheet } from "../ui/Sheet";
import "./menu.css";

const MenuItems = lazy(async () => (await import("../friends/MenuItems")).MenuItems);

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
