import { lazy } from "../../parts/controls/lazy";
import { Sheet } from "../../parts/controls/Sheet";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";

// From the side notes, so that a first visit on a wide screen gets them in one piece.
const Notes = lazy(async () => (await import("./SideNotes")).Notes);

interface Props {
  room: RoomView;
  game: GameView;
  onClose: () => void;
}

export function NotesSheet({ room, game, onClose }: Props) {
  return (
    <Sheet title={t("This game")} onClose={onClose}>
      <Notes room={room} game={game} />
    </Sheet>
  );
}
