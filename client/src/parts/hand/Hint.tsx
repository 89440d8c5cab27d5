import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/language/words";
import { game, room, send, useHearer } from "../../room/current";
import { hintInWords } from "../commentary/advice";
import { cast } from "../commentary/log";
import { Button } from "../controls/Button";
import { Sheet } from "../controls/Sheet";
import { calling, cancelChoice, say, spotlight } from "./choice";

/** Asks for one hint and shows it. In a ranked daily it warns first. */
export function Hint() {
  const stage = useSignal(room.peek()?.attempt?.ranking === "ranked" ? "warning" : "asked");
  useHearer(() => (message) => {
    if (message.t !== "hint" || message.move.step !== game.value?.step) return;
    const { move } = message;
    cancelChoice();
    spotlight.value =
      move.t === "play"
        ? [move.card, ...(move.also ?? []), move.suit ?? "", `${move.seat}`]
        : [move.t === "draw" ? "stock" : "pass"];
    if (move.t === "play" && move.call) calling.value = true;
    say(hintInWords(message, cast.value.names));
  });
  useLayoutEffect(() => {
    if (stage.value === "asked" && game.value) send({ t: "hint", step: game.value.step });
  }, [stage.value]);
  if (stage.value !== "warning") return null;
  const decline = () => (stage.value = "declined");
  return (
    <Sheet
      title={t("Take a hint?")}
      onClose={decline}
      footer={
        <>
          <Button onClick={decline}>{t("Stay ranked")}</Button>
          <Button kind="primary" onClick={() => (stage.value = "asked")}>
            {t("Show the hint")}
          </Button>
        </>
      }
    >
      <p>
        {t("This is your ranked attempt at the daily deal. With a hint it will not be ranked.")}
      </p>
    </Sheet>
  );
}
