import { useState } from "preact/hooks";
import { t } from "../../platform/language/words";
import { post } from "../../platform/net/http";
import { navigate } from "../../platform/router";
import type { CupView } from "../../protocol";
import { Select } from "../controls/fields";
import { Sheet } from "../controls/Sheet";
import { Stepper } from "../controls/Stepper";
import { LineForm } from "../forms/forms";
import { SeatCount } from "../players/SeatCount";
import { type Plan, useChecked } from "../rules/checking";
import { GameFields } from "../rules/GameFields";
import { gameOf } from "../rules/houseRules";
import { RulesProblem } from "../rules/RulesProblem";
import "./newCup.css";

export const MOST_ROUNDS = 20;
const CLOCKS = [15, 30, 60, null];

/** With `circle`, its members are offered the cup on their home screens. */
export function NewCupSheet({ circle, onClose }: { circle?: string; onClose: () => void }) {
  const [plan, show] = useState<Plan>({ ...gameOf("classic", { target: null }), seats: 4 });
  const [rounds, setRounds] = useState(3);
  const [clock, setClock] = useState<number | null>(30);
  const checked = useChecked(plan, { show });
  async function create(name: string): Promise<undefined> {
    const { preset, rules, seats } = plan;
    const wanted = { name, preset, rules, seats, rounds, turn_seconds: clock };
    const { code } = await post<CupView>(
      circle ? `api/circles/${circle}/cups` : "api/cups",
      wanted,
    );
    navigate(`cup/${code}`);
  }
  return (
    <Sheet title={t("New cup")} onClose={onClose}>
      <div class="new-cup">
        <LineForm
          label={t("The cup’s name")}
          action={t("Create the cup")}
          initial={t("Club night")}
          input={{ autocomplete: "off", maxLength: 200 }}
          onSubmit={create}
        >
          <div class="steps-in">
            <SeatCount seats={plan.seats} onChange={(seats) => checked.change({ seats })} />
            <Stepper
              label={t("Rounds")}
              value={rounds}
              least={1}
              most={MOST_ROUNDS}
              fewer={t("Take a round away")}
              more={t("Add a round")}
              onChange={setRounds}
            />
            <Select
              label={t("Turn clock")}
              value={clock}
              options={CLOCKS.map((n) => ({
                value: n,
                label: n
                  ? t("{n, plural, one {# second} other {# seconds}}", { n })
                  : t("No clock"),
              }))}
              onChange={setClock}
            />
          </div>
        </LineForm>
        <div class="steps-in">
          <GameFields checked={checked} />
        </div>
      </div>
      <RulesProblem checked={checked} />
    </Sheet>
  );
}
