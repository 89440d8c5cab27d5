import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { Select } from "../controls/fields";
import { Step } from "../controls/Step";
import type { Checked } from "./checking";
import { GamePicker } from "./GamePicker";
import { goal } from "./goal";
import { changedOptions, OPTIONS } from "./options";
import { RulesEditor } from "./RulesEditor";

/** Which game, how long, and the way in to its rules. Its sheet must end with `RulesProblem`. */
export function GameFields({ checked }: { checked: Checked }) {
  const changed = changedOptions(checked.plan).map((option) => OPTIONS[option].label);
  return (
    <>
      <GamePicker game={checked.plan} onChange={checked.change} />
      <Step
        label={t("House rules")}
        detail={
          changed.length > 2
            ? t("{n, plural, one {# change} other {# changes}}", { n: changed.length })
            : listed(changed)
        }
      >
        <RulesEditor checked={checked} />
      </Step>
      {OPTIONS.target.applies?.(checked.plan.rules) && <Length checked={checked} />}
    </>
  );
}

function Length({ checked: { plan, changeRules } }: { checked: Checked }) {
  const { rules, seats } = plan;
  const offered = new Map(OPTIONS.target.choices);
  const suitable = [...offered.keys()].filter((target) => OPTIONS.target.offers?.(target, rules));
  const options = [...new Set([...suitable, rules.target])].map((target) => ({
    value: target,
    label: target === "by_seats" ? `${offered.get(target)}` : goal({ ...rules, target }, seats),
  }));
  return (
    <Select
      label={t("Length")}
      value={rules.target}
      options={options}
      onChange={(target) => changeRules({ target })}
    />
  );
}
