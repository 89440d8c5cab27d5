import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
import { t } from "../../platform/language/words";
import { playComputer } from "../../room/solo";
import { useRedealOn } from "./redeal";
import { SetupFields } from "./SetupFields";

export function NewGameSheet({ onClose }: { onClose: () => void }) {
  const deal = (
    <Button kind="primary" onClick={playComputer}>
      {t("Deal")}
    </Button>
  );
  return (
    <Sheet title={t("New game")} onClose={useRedealOn(onClose)} footer={deal}>
      <SetupFields />
    </Sheet>
  );
}
