// A first visit has only what Classic needs. This fetches the rest when another game is on the table.
import { computed, effect, signal, untracked } from "@preact/signals";
import { facesAreHere, onTable } from "../cards/deck";
import { hasHouseRules } from "../rules/houseRules";

export const more = signal<typeof import("./moreWords") | null>(null);

export async function fetchMore(): Promise<void> {
  more.value = await import("./moreWords");
}

const needed = computed(
  () => !!onTable.value && hasHouseRules({ preset: "classic", rules: onTable.value.rules }),
);

effect(() => {
  // The table says so if this fails.
  if (needed.value) fetchMore().catch(() => null);
});

/** Whether the game on the table can be drawn and told as it should be. */
export const tableIsReady = computed(
  () => !onTable.value || (facesAreHere(onTable.value.rules) && (!needed.value || !!more.value)),
);

export function whenTableIsReady(act: () => void): void {
  effect(function () {
    // A room's first update is heard before its game is on the table.
    if (!onTable.value || !tableIsReady.value) return;
    this.dispose();
    untracked(act);
  });
}
