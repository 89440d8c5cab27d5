// Who is at a table, read from what the server shows of it.
import { t } from "../../platform/language/words";
import type { RoomView, WatcherView } from "../../protocol";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 12;

/** Those who wait for a seat, in the order that they will get one. */
export const inLine = ({ watchers }: RoomView): WatcherView[] =>
  watchers.filter(({ waiting }) => waiting);

export const onlookers = ({ watchers }: RoomView): WatcherView[] =>
  watchers.filter(({ waiting }) => !waiting);

export const botSeats = ({ seats }: RoomView): number => seats.filter((seat) => seat?.bot).length;

/** Those in line for whom the next deal has no bot's seat. */
export const leftOut = (room: RoomView): WatcherView[] => inLine(room).slice(botSeats(room));

/** The names of as many of them as more seats could take. */
export const needSeats = (room: RoomView): string[] =>
  leftOut(room)
    .slice(0, MOST_SEATS - room.seats.length)
    .map(({ name }) => name);

/** What a lobby is waiting for, in words for anyone but its host. */
export function waitingFor({ host, host_name: name, seats, settings }: RoomView): string {
  if (!name) return t("Whoever sits down first is the host.");
  return settings.slow || host === null || seats[host]?.connected
    ? t("Waiting for {name} to deal…", { name })
    : t("{name} is away. After half a minute, another player becomes the host.", { name });
}
