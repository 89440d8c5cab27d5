import { openGame } from "../platform/device/openGame";
import { setup } from "../platform/device/setup";
import { get, post } from "../platform/net/http";
import { navigate } from "../platform/router";
import type { DailyHistory, RoomCreated, SettingsPatch } from "../protocol";

/** Creates a room and goes to it. */
export async function openRoom(settings: SettingsPatch, { replace = false } = {}): Promise<void> {
  const { code } = await post<RoomCreated>("api/rooms", settings);
  openGame.value = { code, finished: false };
  navigate(`r/${code}`, { replace });
}

/** Deals the date, unless its first attempt is still open: a second deal would lose that. */
export async function playDaily(date: string, { replace = false } = {}): Promise<void> {
  const { today, results } = await get<DailyHistory>("api/me/dailies");
  const own = results.find((result) => result.date === (date === "today" ? today : date));
  if (own?.unfinished) navigate(`r/${own.room}`, { replace });
  else await openRoom({ daily: date, bot_delay_ms: setup.value.botDelayMs }, { replace });
}
