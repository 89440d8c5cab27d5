import { useId, useState } from "preact/hooks";
import "./fields.css";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
  /** A line under the label. With it, options are listed downwards. */
  detail?: string;
}

const ANSWER_MS = 1000;

/** A browser shows a change at once. If it is then lost or refused, this shows the value again. */
function useChange<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, redraw] = useState({});
  return (value) => {
    onChange(value);
    setTimeout(redraw, ANSWER_MS, {});
  };
}

export function Toggle({ label, detail, value, onChange }: Field<boolean> & { detail?: string }) {
  const change = useChange(onChange);
  return (
    <label class="field">
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}

/** One of a few options, all on show. */
export function Choice<Value>(props: Field<Value> & { options: Option<Value>[] }) {
  const name = useId();
  const change = useChange(props.onChange);
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div class={props.options.some(({ detail }) => detail) ? "choice-list" : "choice-row"}>
        {props.options.map(({ value, label, detail }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => change(value)}
            />
            <b>{label}</b>
            {detail && <small>{detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many options, in a menu. */
export function Select<Value>(props: Field<Value> & { options: Option<Value>[] }) {
  const { label, value, options, onChange } = props;
  const id = useId();
  const change = useChange(onChange);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={options.findIndex((option) => option.value === value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) change(chosen.value);
        }}
      >
        {options.map((option, at) => (
          <option key={option.value} value={at}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
