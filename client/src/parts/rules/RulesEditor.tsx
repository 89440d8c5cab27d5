import { useState } from "preact/hooks";
import { formatNumber, listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Rules } from "../../protocol";
import { Button } from "../controls/Button";
import { Select, Toggle } from "../controls/fields";
import { CardsEditor } from "./CardsEditor";
import type { Checked } from "./checking";
import { withoutHouseRules } from "./edits";
import { type Game, hasHouseRules } from "./houseRules";
import { DeleteButton, SaveForm, ShareButton } from "./OwnRules";
import { changedOptions, GROUPS, type Offer, OPTIONS, type Option, optionsIn } from "./options";
import { RulesProblem } from "./RulesProblem";
import { Reading } from "./RulesSummary";
import "./editor.css";

/** What the cards do, and every other rule, each with one control. */
export function RulesEditor({ checked }: { checked: Checked }) {
  const { plan, changeRules } = checked;
  const changed = changedOptions(plan);
  return (
    <>
      <CardsEditor checked={checked} />
      <div class="option-groups">
        {Object.entries(GROUPS).map(([group, heading]) => {
          const options = optionsIn(group);
          const own = options.filter((option) => changed.includes(option));
          return (
            <details key={group} class="more" name="rules">
              <summary>
                {heading} <small>{listed(own.map((option) => OPTIONS[option].label))}</small>
              </summary>
              <div class="stack">
                {options.map((option) => (
                  <OptionField
                    key={option}
                    option={option}
                    rules={plan.rules}
                    onChange={changeRules}
                  />
                ))}
              </div>
            </details>
          );
        })}
        <details class="more" name="rules">
          <summary>{t("Save, share or print these rules")}</summary>
          <div class="stack">
            <SaveForm
              game={plan}
              initial={plan.rules_name ?? ""}
              onSaved={(rules_name) => checked.change({ rules_name })}
            />
            <ShareButton game={plan} />
            <DeleteButton game={plan} onDeleted={() => checked.change({ rules_name: null })} />
            <Reading game={plan} />
          </div>
        </details>
      </div>
      <Reset checked={checked} />
      <RulesProblem checked={checked} />
    </>
  );
}

function Reset({ checked: { plan, change } }: { checked: Checked }) {
  const [dropped, setDropped] = useState<Game | null>(null);
  function reset() {
    setDropped(plan);
    change({ ...withoutHouseRules(plan), rules_name: null });
  }
  if (hasHouseRules(plan)) {
    return (
      <Button kind="quiet" class="rules-reset" onClick={reset}>
        {t("Play without house rules")}
      </Button>
    );
  }
  return (
    dropped && (
      <p class="rules-note" role="status">
        {t("Your house rules are set aside.")}
        <Button onClick={() => change(dropped)}>{t("Undo")}</Button>
      </p>
    )
  );
}

interface FieldProps {
  option: Option;
  rules: Rules;
  onChange: (part: Partial<Rules>) => void;
}

function OptionField({ option, rules, onChange }: FieldProps) {
  const { label, detail, choices, applies, offers, read, write }: Offer = OPTIONS[option];
  const value = read ? read(rules) : rules[option];
  const set = (chosen: unknown) => onChange(write?.(chosen, rules) ?? { [option]: chosen });
  if (applies?.(rules) === false) return null;
  if (!choices) return <Toggle label={label} detail={detail} value={!!value} onChange={set} />;
  const options = choices
    .filter(([choice]) => offers?.(choice, rules) ?? true)
    .map(([value, label]) => ({ value, label }));
  // A link or a program may have set a number that is not on offer.
  if (typeof value === "number" && !options.some((each) => each.value === value)) {
    options.push({ value, label: formatNumber(value) });
  }
  return <Select<unknown> label={label} value={value} options={options} onChange={set} />;
}
