import { useSignal } from "@preact/signals";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { turnPushOff, turnPushOn, wantsPush } from "../../platform/profile/push";
import { Toggle } from "../controls/fields";
import { usePush } from "./usePush";

/** Nothing, where notifications cannot be had. */
export function PushSwitch() {
  const push = usePush();
  const asked = useSignal<boolean | null>(null);
  if (!push) return null;
  return (
    <Toggle
      label={t("Tell me when it is my move")}
      detail={t("A notification on this device, in games over days.")}
      value={asked.value ?? wantsPush.value}
      onChange={async (on) => {
        asked.value = on;
        await (on ? turnPushOn : turnPushOff)(push).catch(({ message }: Error) => toast(message));
        asked.value = null;
      }}
    />
  );
}
