// What a public table has in place of a friends' table's ways to sit, stand and leave.
import { useEffect } from "preact/hooks";
import { t } from "../../platform/language/words";
import { closeOnBack, navigate } from "../../platform/router";
import { inPublicMatch, send } from "../../room/current";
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
  if (!inPublicMatch.value) leave();
  else {
    showAside(
      <Confirm title={t("Leave this match?")} yes={t("Leave")} onYes={leave}>
        {t("A bot takes your seat. If other people are still playing, it counts as a loss.")}
      </Confirm>,
    );
  }
}

/** The browser's Back would forfeit the match half a minute later, so it asks as Leave does. */
export function useQuestionOnBack(): void {
  const atStake = inPublicMatch.value;
  useEffect(() => (atStake ? closeOnBack(leavePublicTable) : undefined), [atStake]);
}
