// Who is at a table, read from what the server shows of it.
import type { RoomView } from "../../protocol";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;

export const seatedPeople = ({ seats }: RoomView): string[] =>
  seats.flatMap((seat) => (seat && !seat.bot ? [seat.name] : []));

/** Those who wait for a seat, in the order that they will get one. */
export const inLine = ({ watchers }: RoomView): string[] =>
  watchers.filter(({ waiting }) => waiting).map(({ name }) => name);

export const onlookers = ({ watchers }: RoomView): string[] =>
  watchers.filter(({ waiting }) => !waiting).map(({ name }) => name);

export const botSeats = ({ seats }: RoomView): number => seats.filter((seat) => seat?.bot).length;

/** Those in line for whom the next deal has no bot's seat. */
export const leftOut = (room: RoomView): string[] => inLine(room).slice(botSeats(room));

/** As many of them as more seats could take. */
export const needSeats = (room: RoomView): string[] =>
  leftOut(room).slice(0, MOST_SEATS - room.seats.length);

export const hostOf = ({ host, seats }: RoomView) => (host === null ? null : (seats[host] ?? null));

export function tableName(room: RoomView): string {
  if (room.you !== null && room.host === room.you) return "Your table";
  const host = hostOf(room);
  return host ? `${host.name}’s table` : `Table ${room.code}`;
}

/** What a lobby is waiting for, in words for anyone but its host. */
export function waitingFor(room: RoomView): string {
  const host = hostOf(room);
  if (!host) return "Whoever sits down first is the host.";
  if (host.connected) return `Waiting for ${host.name} to deal…`;
  return `${host.name} is away. After half a minute, another player becomes the host.`;
}
