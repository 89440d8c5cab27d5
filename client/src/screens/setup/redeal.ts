import { useSignal } from "@preact/signals";
import { setup } from "../../platform/device/setup";
import { toast } from "../../platform/notices/notices";
import { playComputer, untouched } from "../../room/solo";

/** Closes a sheet, and deals again if the game was changed before the person's first move. */
export function useRedealOn(onClose: () => void): () => void {
  const before = useSignal(JSON.stringify(setup.peek()));
  return () => {
    onClose();
    if (untouched.value && JSON.stringify(setup.value) !== before.value) {
      playComputer().catch((failure: Error) => toast(failure.message));
    }
  };
}
