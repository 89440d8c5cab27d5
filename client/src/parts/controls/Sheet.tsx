import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import { keepNoticesOnTop } from "../../platform/notices/notices";
import { closeOnBack } from "../../platform/router";
import { Button } from "./Button";
import { BACK, CLOSE } from "./icons";
import "./sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  /** It is drawn within another sheet, which it hides and leads back to. */
  inner?: boolean;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Back closes it, as Escape does. */
export function Sheet({ title, onClose, inner, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    keepNoticesOnTop();
    return () => {
      element?.close();
      keepNoticesOnTop();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the backdrop's key
    <dialog
      ref={dialog}
      class="sheet paper"
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        {inner && <Button kind="quiet" icon={BACK} aria-label={t("Back")} onClick={onClose} />}
        <h2 id={heading}>{title}</h2>
        {!inner && <Button kind="quiet" icon={CLOSE} aria-label={t("Close")} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </dialog>
  );
}
