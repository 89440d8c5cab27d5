let usingKeys = false;
addEventListener("keydown", () => (usingKeys = true), true);
addEventListener("pointerdown", () => (usingKeys = false), true);

/** Moves the focus, with a ring only for somebody who is using the keyboard. */
export function focusQuietly(element: Element | null | undefined): void {
  (element as HTMLElement | null)?.focus({ preventScroll: true, focusVisible: usingKeys });
}
