import { useSignal } from "@preact/signals";
import { setup } from "../device/setup";
import { MoveDevice } from "../friends/MoveDevice";
import { playComputer, untouched } from "../room/solo";
import { game } from "../room/state";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import { PreferenceFields } from "./PreferenceFields";
import { SetupFields } from "./SetupFields";
import "./settings.css";

interface Props {
  onClose: () => void;
}

/** Closes a sheet, and deals again if the game was changed before the person's first move. */
function useRedealOn(onClose: () => void): () => void {
  const before = useSignal(JSON.stringify(setup.peek()));
  return () => {
    onClose();
    if (untouched.value && JSON.stringify(setup.value) !== before.value) {
      playComputer().catch((failure: Error) => toast(failure.message));
    }
  };
}

export function NewGameSheet({ onClose }: Props) {
  const deal = (
    <Button kind="primary" onClick={playComputer}>
      Deal
    </Button>
  );
  return (
    <Sheet title="New game" onClose={useRedealOn(onClose)} footer={deal}>
      <SetupFields />
    </Sheet>
  );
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
