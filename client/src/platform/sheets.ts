// Which of the sheets that any screen may offer is open. app/sheets.tsx draws it.
import { signal } from "@preact/signals";

export type SheetName = "friends" | "unfinished" | "learn" | "newGame" | "settings" | "records";

export const shownSheet = signal<SheetName | null>(null);

/** It closes on going to another screen. */
export function showSheet(name: SheetName): void {
  shownSheet.value = name;
}

export function closeSheet(): void {
  shownSheet.value = null;
}
