import { signal } from "@preact/signals";
import { lazy } from "./lazy";
import { route } from "./router";

const SHEETS = {
  friends: lazy(async () => (await import("../friends/FriendsSheet")).FriendsSheet),
  learn: lazy(async () => (await import("../learn/LearnSheet")).LearnSheet),
  newGame: lazy(async () => (await import("../settings/sheets")).NewGameSheet),
  settings: lazy(async () => (await import("../settings/sheets")).SettingsSheet),
  records: lazy(async () => (await import("../records/RecordsSheet")).RecordsSheet),
};

const shown = signal<keyof typeof SHEETS | null>(null);

/** Opens one of the sheets that any screen may offer. It closes on going to another screen. */
export function showSheet(name: keyof typeof SHEETS): void {
  shown.value = name;
}

function close(): void {
  shown.value = null;
}

// The pages that need no script link to the lessons as "?learn".
route.subscribe(({ query }) => (query.has("learn") ? showSheet("learn") : close()));

export function OpenSheet() {
  const Shown = shown.value && SHEETS[shown.value];
  return Shown && <Shown onClose={close} />;
}
