// The one sheet that is open over a shared table. It outlives the menu that opened it.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/language/words";
import { roomSignal } from "../../room/current";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

const shown = roomSignal<VNode | null>(null);

export function showAside(sheet: VNode): void {
  shown.value = sheet;
}

export function closeAside(): void {
  shown.value = null;
}

/** Where the sheet is drawn. It closes with the screen, as when the cards are dealt. */
export function OpenAside() {
  useLayoutEffect(() => closeAside, []);
  return shown.value;
}

interface Question {
  title: string;
  yes: string;
  onYes: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, yes, onYes, children }: Question) {
  const answers = (
    <>
      <Button onClick={closeAside}>{t("Cancel")}</Button>
      <Button
        kind="primary"
        onClick={() => {
          closeAside();
          onYes();
        }}
      >
        {yes}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={closeAside} footer={answers}>
      <p>{children}</p>
    </Sheet>
  );
}
