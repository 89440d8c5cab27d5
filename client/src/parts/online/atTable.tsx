// What a public table has in place of a friends' table's ways to sit, stand and leave.
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { game, send, you } from "../../room/current";
import { Confirm, showAside } from "../controls/aside";
import { Button } from "../controls/Button";

export function FindAnother() {
  return (
    <Button kind="primary" onClick={() => navigate("online?play", { replace: true })}>
      {t("Find a game")}
    </Button>
  );
}

/** Asks first if it would cost a match. */
export function leavePublicTable(): void {
  const leave = () => send({ t: "leave" });
  if (you.value === null || game.value?.phase !== "playing") leave();
  else {
    showAside(
      <Confirm title={t("Leave this match?")} yes={t("Leave")} onYes={leave}>
        {t("A bot takes your seat. If other people are still playing, it counts as a loss.")}
      </Confirm>,
    );
  }
}
