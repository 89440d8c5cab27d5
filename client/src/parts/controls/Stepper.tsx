import { useId } from "preact/hooks";
import { formatNumber } from "../../platform/language/formats";
import { Button } from "./Button";
import { MINUS, PLUS } from "./icons";
import "./fields.css";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  /** The names of the two buttons. */
  fewer: string;
  more: string;
  onChange: (value: number) => void;
}

/** A small count, changed by one at a time. */
export function Stepper({ label, value, least, most, fewer, more, onChange }: Props) {
  const id = useId();
  // A button that became disabled would drop the keyboard's place.
  const by = (step: number, icon: string, name: string, allowed: boolean) => (
    <Button
      icon={icon}
      aria-label={name}
      aria-disabled={!allowed}
      onClick={() => {
        if (allowed) onChange(value + step);
      }}
    />
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <span class="stepper" data-repeats>
        {by(-1, MINUS, fewer, value > least)}
        <output id={id}>{formatNumber(value)}</output>
        {by(1, PLUS, more, value < most)}
      </span>
    </div>
  );
}
