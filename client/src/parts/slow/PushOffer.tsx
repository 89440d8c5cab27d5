import { useSignal, useSignalEffect } from "@preact/signals";
import { t } from "../../platform/language/words";
import { decline, wasDeclined } from "../../platform/profile/declined";
import { turnPushOn, wantsPush } from "../../platform/profile/push";
import { game, pending } from "../../room/current";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";
import { usePush } from "./usePush";

/** Asked once the person has moved and has something to wait for. */
export function PushOffer() {
  const push = usePush();
  const moved = useSignal(false);
  useSignalEffect(() => {
    if (pending.value) moved.value = true;
  });
  const isWaiting = moved.value && game.value?.phase === "playing" && !game.value.legal;
  if (!push || !isWaiting || wantsPush.value || wasDeclined("push")) return null;
  const no = () => decline("push");
  const yes = () => turnPushOn(push).finally(() => wantsPush.value || no());
  const answers = (
    <>
      <Button onClick={no}>{t("Not now")}</Button>
      <Button kind="primary" onClick={yes}>
        {t("Notify me")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("Tell me when it is my move")} onClose={no} footer={answers}>
      <p>
        {t("You can close the game. This device gets one notification for each of your turns.")}
      </p>
    </Sheet>
  );
}
