import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  label: string;
  value: string;
  names: Record<Value, string>;
  draw: (value: Value) => ComponentChildren;
  onChange: (value: Value) => void;
}

/** One of a few pictures. */
export function Gallery<Value extends string>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div class="gallery">
        {(Object.keys(props.names) as Value[]).map((value) => (
          <label key={value} title={props.names[value]}>
            {props.draw(value)}
            <input
              type="radio"
              name={name}
              aria-label={props.names[value]}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
