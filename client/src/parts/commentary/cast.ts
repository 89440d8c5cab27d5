// Whom the words are about.
import { t } from "../../platform/language/words";
import type { Event, GameView, HandoverView, Result, RoomView } from "../../protocol";

export interface Cast {
  names: string[];
  /** The seat that is spoken to as "you". */
  you: number | null;
}

/** A finished round is about those who played it, whoever has their seats now. */
export function castOf({ seats, you }: RoomView, result?: Result | null): Cast {
  if (!result) return { names: seats.map((seat) => seat?.name ?? ""), you };
  const played = you !== null && ["person", "stand_in"].includes(result.players[you] ?? "");
  return { names: result.names, you: played ? you : null };
}

/** Who had the seats at one of a round's events, before these `handovers` of that round. */
export function castAt(at: number, now: Cast, handovers: HandoverView[]): Cast {
  return handovers
    .filter(({ after }) => after > at)
    .reduceRight(({ names, you }, { seat, name, bot, left }) => {
      const own = now.you !== null && now.names[now.you] === name;
      const yours = left && own ? seat : you === seat ? null : you;
      return { names: names.with(seat, left ? name : bot), you: yours };
    }, now);
}

/** "You", or the name. It is a label: a sentence about "you" is another sentence. */
export const labelOf = ({ names, you }: Cast, seat: number): string =>
  seat === you ? t("You") : (names[seat] ?? "");

/** The table as this person sees it. `events` are the round's. */
export interface Scene {
  room: RoomView;
  game: GameView;
  events: Event[];
}
