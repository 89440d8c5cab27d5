import { useState } from "preact/hooks";
import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";
import { barePowers, type Game, nameOf } from "./houseRules";
import { SpecialCards } from "./SpecialCards";
import { winning } from "./sentences";

const REMEMBERED = 20;

/** The tables of powers that this device has been shown, newest first. */
const seen = stored<string[]>("seen-powers", v.array(v.string()), []);

interface Props {
  game: Game;
  powers: RoomView["powers"];
  seats: number;
}

/** Shows the special cards, if they are new to this device when it is first drawn. */
export function FirstLook({ game, powers, seats }: Props) {
  const { rules } = game;
  const signature = JSON.stringify([barePowers(powers), Boolean(rules.countdown)]);
  const [open, setOpen] = useState(() => !seen.peek().includes(signature));
  if (!open) return null;
  function close() {
    seen.value = [signature, ...seen.value].slice(0, REMEMBERED);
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
        <bdi>{nameOf(game)}</bdi>
      </p>
      <SpecialCards rules={rules} powers={powers} seats={seats} />
      {(rules.countdown || rules.partners || rules.scoring === "places") && (
        <p>{winning(rules).join(" ")}</p>
      )}
    </Sheet>
  );
}
