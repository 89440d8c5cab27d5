// What somebody who cannot act is waiting for.
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { MOST_SEATS } from "./company";

function whoIsAway({ away = [] }: RoomView): string[] {
  const [names, count] = [listed(away), away.length];
  return count
    ? [t("{count, plural, one {{names} is away.} other {{names} are away.}}", { names, count })]
    : [];
}

function inLineFor(room: RoomView): string {
  const lobby = room.phase === "lobby";
  if (room.may_start_afresh) return t("Nobody has played for 15 minutes, so you may start afresh.");
  if (room.waits_for === "players") {
    return lobby
      ? t("You will have a seat within half a minute.")
      : t("The match waits for its players. After 15 minutes without them, you may start afresh.");
  }
  if (room.waits_for === "deal") {
    return room.settings.slow
      ? t("You will be dealt in next round, even if you are away then.")
      : t("You will be dealt in next round.");
  }
  if (lobby) return t("You are in line for a seat.");
  return room.host_name && room.seats.length < MOST_SEATS
    ? t("Every seat is taken. The host can add one for you between matches.")
    : t("Every seat is taken. You are in line for the next free one.");
}

/** For somebody with no seat. */
export const prospects = (room: RoomView): string =>
  [...whoIsAway(room), room.waiting ? inLineFor(room) : t("You are watching.")].join(" ");
