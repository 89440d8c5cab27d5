import { t } from "../../platform/language/words";
import { classes } from "../controls/classes";
import "./code.css";

/** A code in two halves, to be read out across a room. A screen reader spells it. */
export function Code({ code }: { code: string }) {
  const half = code.length / 2;
  return (
    <p
      class="code"
      role="img"
      aria-label={t("Code {signs}", { signs: [...code].join(" ") })}
      dir="ltr"
      translate={false}
    >
      <span>{code.slice(0, half)}</span>
      <span>{code.slice(half)}</span>
    </p>
  );
}

/** A link to read or select. If it must wrap, it does so after the server's name. */
export function Address({ link = "", large = false }: { link?: string; large?: boolean }) {
  return (
    <p class={classes("address", large && "large")} dir="ltr" translate={false}>
      {link.split(/(?=\/r\/|#)/).map((part) => (
        <span key={part}>{part}</span>
      ))}
    </p>
  );
}
