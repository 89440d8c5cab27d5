import { openGame } from "../platform/device/openGame";
import { t } from "../platform/language/words";
import { post } from "../platform/net/http";
import { navigate } from "../platform/router";
import type { RoomCreated, SettingsPatch } from "../protocol";

/** Creates a room and goes to it. */
export async function openRoom(settings: SettingsPatch, { replace = false } = {}): Promise<void> {
  const { code } = await post<RoomCreated>("api/rooms", settings);
  openGame.value = { code, summary: t("Waiting to deal"), finished: false };
  navigate(`r/${code}`, { replace });
}
