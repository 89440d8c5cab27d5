import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../src/parts/controls/Icon";
import { Place } from "./subject";

interface Props {
  /** From the game's home. */
  to: string;
  icon: string;
  primary?: boolean;
  children: ComponentChildren;
}

const PAGES = ["how-to-play", "guide"];

/** From one page to the other it keeps the language and the rules, and to the game the rules. */
export function LinkButton({ to, icon, primary, children }: Props) {
  const { base, query } = useContext(Place);
  const code = new URLSearchParams(query).get("rules");
  const path = PAGES.includes(to) ? to + query : to || (code ? `rules/${code}` : "");
  return (
    <a class={primary ? "button primary" : "button"} href={base + path}>
      <Icon path={icon} />
      {children}
    </a>
  );
}
