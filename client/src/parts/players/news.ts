import { computed, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onlyWatching, playerName } from "../../platform/device/identity";
import { rememberTable } from "../../platform/device/recentTables";
import { t } from "../../platform/language/words";
import { announce, toast } from "../../platform/notices/notices";
import type { Event, Update } from "../../protocol";
import { game, room, roomSignal, useHearer } from "../../room/current";
import { hiddenNameNotice } from "../names/hidden";
import { titleOf } from "../rules/houseRules";
import { notices, RENAMED } from "./notices";

function playedForYou({ sync }: Update, news: Event[], you: number | null): string[] {
  if (!news.some((event) => "auto" in event && event.auto && event.seat === you)) return [];
  return [
    sync
      ? t("Welcome back. A stand-in played for you meanwhile.")
      : t("Time ran out, so your turn was played for you."),
  ];
}

/** The name that this person has at the table, if it is not the one that they gave. */
export const otherName = computed(() => {
  const { seats = [], watchers = [], person } = room.value ?? {};
  const name = [...seats, ...watchers].find((each) => each?.person === person)?.name;
  return playerName.value && name !== playerName.value ? name : undefined;
});
const explained = roomSignal<string | undefined>(undefined);

async function explainName(name: string): Promise<void> {
  explained.value = name;
  const notice = await hiddenNameNotice(name);
  if (notice) toast(notice);
}

/** For as long as this person is at a shared table: passes on its news, and remembers it. */
export function useCompany(): void {
  useSignalEffect(() => {
    if (!room.value || room.value.kind === "public" || room.value.cup) return;
    const { code, you, waiting } = room.value;
    rememberTable(room.value, titleOf(room.value.settings));
    if (you === null && !waiting) onlyWatching.value = code;
    else if (onlyWatching.peek() === code) onlyWatching.value = "";
  });
  useSignalEffect(() => {
    const name = otherName.value;
    // Before the deal the list of seats says it, in a line that no other news replaces.
    if (name && game.value && name !== explained.value) explainName(name).catch(() => {});
  });
  const renamed = room.value?.renamed;
  useEffect(() => {
    if (renamed) toast(RENAMED);
  }, [renamed]);
  useHearer(() => (message, news) => {
    const table = room.value;
    if (message.t !== "update" || !table) return;
    const text = [...notices(news, table), ...playedForYou(message, news, table.you)].join(" ");
    // A lobby shows who is there, so of that only a screen reader needs to be told.
    const unseen = game.value || news.some(({ e }) => e === "host_changed" || e === "removed");
    if (text) (unseen ? toast : announce)(text);
  });
}
