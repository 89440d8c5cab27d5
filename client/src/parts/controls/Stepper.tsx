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
  by?: number;
  /** The names of the two buttons. */
  fewer: string;
  more: string;
  onChange: (value: number) => void;
}

/** A small count, changed one step at a time. */
export function Stepper({ label, value, least, most, by = 1, fewer, more, onChange }: Props) {
  const id = useId();
  // A button that became disabled would drop the keyboard's place.
  const button = (step: number, icon: string, name: string, allowed: boolean) => (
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
        {button(-by, MINUS, fewer, value - by >= least)}
        <output id={id}>{formatNumber(value)}</output>
        {button(by, PLUS, more, value + by <= most)}
      </span>
    </div>
  );
}
