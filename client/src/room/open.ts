import { signal } from "@preact/signals";
import { navigate } from "../app/router";
import { openGame } from "../device/openGame";
import { post } from "../net/http";
import type { RoomCreated, SettingsPatch } from "../protocol";

/** The code of a room whose lobby this page skips. */
export const dealAtOnce = signal<string | null>(null);

/** Creates a room and goes to it. A daily or a lesson always deals at once. */
export async function openRoom(
  settings: SettingsPatch,
  { deal = false, replace = false } = {},
): Promise<void> {
  const { code } = await post<RoomCreated>("api/rooms", settings);
  dealAtOnce.value = deal ? code : null;
  openGame.value = { code, summary: "Waiting to deal", finished: false };
  navigate(`r/${code}`, { replace });
}
