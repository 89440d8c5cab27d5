import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes } from "preact";
import { asFailure } from "../../platform/net/failure";
import { toast } from "../../platform/notices/notices";
import { classes } from "./classes";
import { Icon } from "./Icon";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "class"> {
  kind?: "primary" | "quiet" | "danger";
  icon?: string;
  class?: string;
  /** If it returns a promise, the button waits for it and shows a failure as a toast. */
  onClick?: () => unknown;
}

/** With an icon and no children it is round, and needs an `aria-label`. */
export function Button({ kind, icon, class: extra, onClick, children, ...rest }: Props) {
  const busy = useSignal(false);
  async function act() {
    const work = busy.value ? null : onClick?.();
    if (!(work instanceof Promise)) return;
    busy.value = true;
    await work.catch((error) => toast(asFailure(error).message));
    busy.value = false;
  }
  return (
    <button
      type="button"
      class={classes("button", kind, !children && "round", extra)}
      aria-disabled={busy.value || undefined}
      onClick={act}
      {...rest}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}
