import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
import { MoveDevice } from "../../parts/transfer/MoveDevice";
import { game } from "../../room/current";
import { untouched } from "../../room/solo";
import { useRedealOn } from "../setup/redeal";
import { SetupFields } from "../setup/SetupFields";
import { PreferenceFields } from "./PreferenceFields";
import "./settings.css";

interface Props {
  onClose: () => void;
}

export function SettingsSheet({ onClose }: Props) {
  const close = useRedealOn(onClose);
  const done = (
    <Button kind="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <Sheet title="Settings" onClose={close} footer={done}>
      <h3 class="settings-part">The table</h3>
      <PreferenceFields />
      <h3 class="settings-part">Games against the computer</h3>
      {game.value && !untouched.value && <p class="muted">Changes apply from your next game.</p>}
      <SetupFields />
      <MoveDevice />
    </Sheet>
  );
}
