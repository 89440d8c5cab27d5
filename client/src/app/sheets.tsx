import { lazy } from "../parts/controls/lazy";
import { route } from "../platform/router";
import { closeSheet, shownSheet, showSheet } from "../platform/sheets";

const SHEETS = {
  friends: lazy(async () => (await import("../screens/friends/FriendsSheet")).FriendsSheet),
  unfinished: lazy(async () => (await import("../screens/home/UnfinishedSheet")).UnfinishedSheet),
  learn: lazy(async () => (await import("../screens/learn/LearnSheet")).LearnSheet),
  newGame: lazy(async () => (await import("../screens/setup/NewGameSheet")).NewGameSheet),
  settings: lazy(async () => (await import("../screens/settings/SettingsSheet")).SettingsSheet),
  records: lazy(async () => (await import("../screens/records/RecordsSheet")).RecordsSheet),
};

// The pages that need no script link to the lessons as "?learn".
route.subscribe(({ query }) => (query.has("learn") ? showSheet("learn") : closeSheet()));

// A sheet that was asked for as an upgrade reloaded the page.
const { reopen, ...entry } = history.state ?? {};
if (reopen in SHEETS) showSheet(reopen);
history.replaceState(entry, "");

export function OpenSheet() {
  const Shown = shownSheet.value && SHEETS[shownSheet.value];
  return Shown && <Shown onClose={closeSheet} />;
}
