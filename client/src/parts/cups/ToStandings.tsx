import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { room } from "../../room/current";
import { Button } from "../controls/Button";
import { TROPHY } from "../controls/icons";

export const toStandings = (): void => navigate(`cup/${room.value?.cup}`, { replace: true });

export function ToStandings() {
  return (
    <Button kind="primary" icon={TROPHY} onClick={toStandings}>
      {t("Standings")}
    </Button>
  );
}
