import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Rules } from "../../protocol";
import { Button } from "../controls/Button";
import { Select, Toggle } from "../controls/fields";
import { CardsEditor } from "./CardsEditor";
import type { Checked } from "./checking";
import { GamePicker } from "./GamePicker";
import type { Game } from "./houseRules";
import { SavedList, SaveForm, ShareButton, savedName } from "./OwnRules";
import { GROUPS, OPTIONS, type Option } from "./options";
import { Reading } from "./RulesSummary";
import "./editor.css";

interface Props {
  checked: Checked;
  /** What a game becomes when it is picked by name. */
  asPicked?: (game: Game) => Game;
}

/** A game by name, then its special cards and every other option, in plain words. */
export function RulesEditor({ checked, asPicked = (game) => game }: Props) {
  const { plan, powers, changeRules: change } = checked;
  const { rules } = plan;
  const field = (option: Option) => (
    <OptionField key={option} option={option} rules={rules} onChange={change} />
  );
  return (
    <div class="stack">
      <SavedList game={plan} onChange={checked.change} />
      <GamePicker game={plan} onChange={(game) => checked.change(asPicked(game))} />
      {field("target")}
      <Toggle
        label={t("Max 3 draws then pass")}
        value={rules.draw_limit === 3}
        onChange={(on) => change({ draw_limit: on ? 3 : null })}
      />
      {field("action_cards")}
      {powers && <CardsEditor rules={rules} powers={powers} seats={plan.seats} onChange={change} />}
      <details class="more">
        <summary>{t("More house rules")}</summary>
        <div class="stack">
          {GROUPS.map(([heading, options]) => [
            <h3 key={heading} class="option-group">
              {heading}
            </h3>,
            options.map(field),
          ])}
        </div>
      </details>
      <details class="more">
        <summary>{t("Save, share or print these rules")}</summary>
        <div class="stack">
          <SaveForm game={plan} initial={savedName(plan)} />
          <ShareButton game={plan} />
          <Reading game={plan} name={savedName(plan)} />
        </div>
      </details>
    </div>
  );
}

/** Goes last in a sheet, where it stays in view whichever control was just used. */
export function RulesProblem({ checked: { problem, dismiss } }: { checked: Checked }) {
  return (
    problem && (
      <div class="rules-problem" role="alert">
        <p>{problem}</p>
        <Button onClick={dismiss}>{t("OK")}</Button>
      </div>
    )
  );
}

interface FieldProps {
  option: Option;
  rules: Rules;
  onChange: (part: Partial<Rules>) => void;
}

function OptionField({ option, rules, onChange }: FieldProps) {
  const { label, detail, choices, applies } = OPTIONS[option];
  const value = rules[option];
  const set = (chosen: unknown) => onChange({ [option]: chosen });
  if (applies?.(rules) === false) return null;
  if (!choices) return <Toggle label={label} detail={detail} value={!!value} onChange={set} />;
  const options = choices.map(([value, label]) => ({ value, label }));
  // A link or a program may have set a number that is not on offer.
  if (typeof value === "number" && !options.some((each) => each.value === value)) {
    options.push({ value, label: formatNumber(value) });
  }
  return <Select<unknown> label={label} value={value} options={options} onChange={set} />;
}
