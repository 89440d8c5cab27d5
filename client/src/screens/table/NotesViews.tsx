// The notes on a game: beside the table where there is room, and else in a sheet.
import { Notes } from "../../parts/commentary/Notes";
import { Sheet } from "../../parts/controls/Sheet";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import "./side.css";

interface Props {
  room: RoomView;
  game: GameView;
}

export function SideNotes(props: Props) {
  // The plain game against bots is most people's first, and must stay light.
  const plain = props.room.kind === "solo" && Object.keys(props.room.powers ?? {}).length <= 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <section class="side-notes" aria-label={t("This game")} tabIndex={0}>
      <Notes {...props} folded={plain} />
    </section>
  );
}

export function NotesSheet({ onClose, ...props }: Props & { onClose: () => void }) {
  return (
    <Sheet title={t("This game")} onClose={onClose}>
      <Notes {...props} />
    </Sheet>
  );
}
