import { useRef } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
import { Stepper } from "../../parts/controls/Stepper";
import { useChecked } from "../../parts/rules/checking";
import { GameFields } from "../../parts/rules/GameFields";
import { RulesProblem } from "../../parts/rules/RulesProblem";
import { asSaved } from "../../parts/rules/saved";
import { changeSetup, MOST_OPPONENTS, setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { toast } from "../../platform/notices/notices";
import { playComputer, untouched } from "../../room/solo";
import { LevelChoice } from "./LevelChoice";
import { WhoPlaysStep } from "./WhoPlays";
import "./setup.css";

/** A game against the computer, on one screen. Each choice is saved as it is made. */
export function NewGameSheet({ onClose }: { onClose: () => void }) {
  const { preset, rules, rules_name, level, opponents } = setup.value;
  const checked = useChecked(asSaved({ preset, rules, rules_name, seats: opponents + 1 }), {
    show: ({ seats, ...game }) => changeSetup({ ...game, opponents: seats - 1 }),
  });
  const deal = (
    <Button kind="primary" onClick={() => playComputer(asSaved(setup.value))}>
      {t("Deal")}
    </Button>
  );
  return (
    <Sheet title={t("New game")} onClose={useRedealOn(onClose)} footer={deal}>
      <div class="setup">
        <div class="steps-in">
          <GameFields checked={checked} />
        </div>
        <div class="steps-in">
          <Stepper
            label={t("Opponents")}
            value={opponents}
            least={rules.partners ? 3 : 1}
            by={rules.partners ? 2 : 1}
            most={MOST_OPPONENTS}
            fewer={t("Fewer opponents")}
            more={t("More opponents")}
            onChange={(opponents) => checked.change({ seats: opponents + 1 })}
          />
          <WhoPlaysStep />
          <LevelChoice value={level} onChange={(level) => changeSetup({ level })} />
        </div>
      </div>
      <RulesProblem checked={checked} />
    </Sheet>
  );
}

/** Closes the sheet, and deals again if the game was changed before the person's first move. */
function useRedealOn(onClose: () => void): () => void {
  const before = useRef(JSON.stringify(setup.peek()));
  return () => {
    onClose();
    if (untouched.value && JSON.stringify(setup.value) !== before.current) {
      playComputer(asSaved(setup.value)).catch((failure: Error) => toast(failure.message));
    }
  };
}
