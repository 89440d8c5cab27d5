import { t } from "../language/words";
import { toast } from "./notices";

/** Selects a hidden field, as pages on plain http have no `navigator.clipboard`. */
export function copy(text: string, copied: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "spoken",
  });
  // Nothing outside an open dialog can be selected.
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  focused?.focus();
  toast(done ? copied : t("This browser would not copy it."));
}

export const canShare = (): boolean => "share" in navigator;

/** Opens the system's share sheet, or copies where there is none. */
export async function share(text: string, copied: string): Promise<void> {
  if (!canShare()) return copy(text, copied);
  await navigator.share({ text }).catch((failure: Error) => {
    if (failure.name !== "AbortError") copy(text, copied);
  });
}
