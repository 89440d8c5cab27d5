import type { ComponentChildren } from "preact";
import { Icon } from "../src/parts/controls/Icon";

interface Props {
  /** From the game's home. */
  to: string;
  icon: string;
  primary?: boolean;
  children: ComponentChildren;
}

export function LinkButton({ to, icon, primary, children }: Props) {
  return (
    <a class={primary ? "button primary" : "button"} href={`{{base}}${to}`}>
      <Icon path={icon} />
      {children}
    </a>
  );
}
