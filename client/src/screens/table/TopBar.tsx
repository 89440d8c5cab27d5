import { useSignal } from "@preact/signals";
import { latestMoves, Notes } from "../../parts/commentary/Notes";
import { Button } from "../../parts/controls/Button";
import { INFO, MENU } from "../../parts/controls/icons";
import { lazy } from "../../parts/controls/lazy";
import { Sheet } from "../../parts/controls/Sheet";
import { count } from "../../parts/controls/text";
import { useKeys } from "../../parts/hand/keys";
import { LEVELS } from "../../parts/rules/levels";
import { goal } from "../../parts/rules/words";
import type { GameView, RoomView } from "../../protocol";
import { alone } from "../../room/current";
import { Menu } from "./Menu";

const TableTools = lazy(async () => (await import("../../parts/players/TableTools")).TableTools);
const KeysSheet = lazy(async () => (await import("./KeysSheet")).KeysSheet);

function heading({ settings, attempt, you }: RoomView, game: GameView): string {
  if (settings.lesson) return "Lesson";
  if (attempt) {
    const { ranking, number, par } = attempt;
    const kind = ranking === "ranked" ? "Daily" : ranking === "archive" ? "Archive" : "Unranked";
    return `${kind} #${number} · Par ${par} · ${count(game.turns[you ?? 0] ?? 0, "turn")}`;
  }
  const aim = goal(settings.rules, game.counts.length);
  return alone.value ? `${aim} · ${LEVELS[settings.bots].name}` : aim;
}

export function TopBar({ room, game }: { room: RoomView; game: GameView }) {
  const sheet = useSignal<"menu" | "notes" | "keys" | null>(null);
  const show = (name: typeof sheet.value) => () => {
    sheet.value = name;
  };
  useKeys(show("keys"));
  return (
    <div class="top-bar">
      <Button icon={MENU} aria-label="Menu" onClick={show("menu")} />
      <div class="top-words">
        <h1>
          {heading(room, game)
            .split(/( · )/)
            .map((part, at) => (
              <span key={at}>{part}</span>
            ))}
        </h1>
        <p>{latestMoves(1)}</p>
      </div>
      {!alone.value && <TableTools />}
      <Button
        class="notes-button"
        icon={INFO}
        aria-label="Scores, moves and rules"
        onClick={show("notes")}
      />
      {sheet.value === "menu" && <Menu onClose={show(null)} onKeys={show("keys")} />}
      {sheet.value === "keys" && <KeysSheet onClose={show(null)} />}
      {sheet.value === "notes" && (
        <Sheet title="This game" onClose={show(null)}>
          <Notes room={room} game={game} />
        </Sheet>
      )}
    </div>
  );
}
