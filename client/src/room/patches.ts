// Compact updates, which carry only the fields that changed.
import type { GameView, PatchUpdate, RoomView, SeatView, Update } from "../protocol";

/** Null in a patch leaves a field out, except for these, which are always there. */
const NULLABLE: string[] = ["turn", "legal", "host", "you", "bot"] satisfies (
  | keyof GameView
  | keyof RoomView
  | keyof SeatView
)[];

function patched<View extends object>(view: View, patch: object = {}): View {
  const fields = Object.entries({ ...view, ...patch });
  const kept = fields.filter(([name, value]) => value !== null || NULLABLE.includes(name));
  return Object.fromEntries(kept) as View;
}

/** The update as it would be without `compact`, given the views that it changes. */
export function whole(
  update: Update | PatchUpdate,
  known: { game: GameView | null; room: RoomView | null },
): Update {
  if (!("patch" in update)) return update;
  const { patch, room_patch, seat_patches, ...rest } = update;
  const game = known.game && patched(known.game, patch);
  if (!known.room || !(room_patch || seat_patches)) return { ...rest, game };
  const room = patched(known.room, room_patch ?? {});
  const seats = room.seats.map((seat, at) => seat && patched(seat, seat_patches?.[at]));
  return { ...rest, game, room: { ...room, seats } };
}
