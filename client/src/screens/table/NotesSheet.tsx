import { Notes } from "../../parts/commentary/Notes";
import { Sheet } from "../../parts/controls/Sheet";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";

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
