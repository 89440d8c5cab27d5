import { Notes } from "../../parts/commentary/Notes";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import "./side.css";

export { Notes };

interface Props {
  room: RoomView;
  game: GameView;
}

/** The notes beside the table, on a screen with room for them. */
export function SideNotes(props: Props) {
  // The plain game against bots is most people's first, and must stay light.
  const plain = props.room.kind === "solo" && Object.keys(props.room.powers).length <= 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <section class="side-notes" aria-label={t("This game")} tabIndex={0}>
      <Notes {...props} folded={plain} />
    </section>
  );
}
