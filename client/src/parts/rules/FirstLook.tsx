import { useState } from "preact/hooks";
import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";
import { barePowers, nameOf } from "./houseRules";
import { SpecialCards } from "./SpecialCards";
import { winning } from "./sentences";

const REMEMBERED = 20;

/** The tables of powers that this device has been shown, newest first. */
const seen = stored<string[]>("seen-powers", v.array(v.string()), []);

const signature = ({ powers, settings }: RoomView) =>
  JSON.stringify([barePowers(powers), Boolean(settings.rules.countdown)]);

/** Shows the special cards, if they are new to this device when it is first drawn. */
export function FirstLook({ room }: { room: RoomView }) {
  const [open, setOpen] = useState(() => !seen.peek().includes(signature(room)));
  if (!open) return null;
  const { rules } = room.settings;
  function close() {
    seen.value = [signature(room), ...seen.value].slice(0, REMEMBERED);
    setOpen(false);
  }
  const done = (
    <Button kind="primary" class="got-it" onClick={close}>
      {t("Got it")}
    </Button>
  );
  return (
    <Sheet title={t("Special cards at this table")} onClose={close} footer={done}>
      <p class="muted">
        <bdi>{nameOf(room.settings)}</bdi>
      </p>
      <SpecialCards rules={rules} powers={room.powers} seats={room.seats.length} />
      {(rules.countdown || rules.partners || rules.scoring === "places") && (
        <p>{winning(rules).join(" ")}</p>
      )}
    </Sheet>
  );
}
