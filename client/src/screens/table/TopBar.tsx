import { useSignal } from "@preact/signals";
import { latestMoves } from "../../parts/commentary/log";
import { Button } from "../../parts/controls/Button";
import { INFO, MENU } from "../../parts/controls/icons";
import { lazy } from "../../parts/controls/lazy";
import { useKeys } from "../../parts/hand/keys";
import { goal } from "../../parts/rules/goal";
import { nameOf } from "../../parts/rules/houseRules";
import { LEVELS } from "../../parts/rules/levels";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import { alone } from "../../room/current";

const TableTools = lazy(async () => (await import("../../parts/players/TableTools")).TableTools);
const Menu = lazy(async () => (await import("./Menu")).Menu);
const NotesSheet = lazy(async () => (await import("./NotesSheet")).NotesSheet);
const KeysSheet = lazy(async () => (await import("./KeysSheet")).KeysSheet);

function heading({ kind, settings, attempt, you }: RoomView, game: GameView): string[] {
  if (kind === "lesson") return [t("Lesson")];
  if (kind === "practice") return [t("Practice"), nameOf(settings)];
  if (attempt) {
    const { ranking, number, par } = attempt;
    return [
      t("{ranking, select, ranked {Daily} archive {Archive} other {Unranked}} #{number}", {
        ranking: ranking ?? "",
        number,
      }),
      t("Par {par}", { par }),
      t("{n, plural, one {# turn} other {# turns}}", { n: game.turns[you ?? 0] ?? 0 }),
    ];
  }
  return [
    nameOf(settings),
    // A Countdown's name has said what it is played for.
    !settings.rules.countdown && goal(settings.rules, game.counts.length),
    kind === "solo" && LEVELS[settings.bots].name,
  ].filter((part) => part !== false);
}

interface Props {
  room: RoomView;
  game: GameView;
  title?: string[];
}

export function TopBar({ room, game, title = heading(room, game) }: Props) {
  const sheet = useSignal<"menu" | "notes" | "keys" | null>(null);
  const show = (name: typeof sheet.value) => () => {
    sheet.value = name;
  };
  useKeys(show("keys"));
  return (
    <div class="top-bar">
      <Button icon={MENU} aria-label={t("Menu")} onClick={show("menu")} />
      <div class="top-words">
        <h1>
          {title
            .flatMap((part, at) => (at ? [" · ", part] : part))
            .map((part, at) => (
              <bdi key={at}>{part}</bdi>
            ))}
        </h1>
        <p>{latestMoves(1)}</p>
      </div>
      {!alone.value && <TableTools />}
      <Button
        class="notes-button"
        icon={INFO}
        aria-label={t("Scores, moves and rules")}
        onClick={show("notes")}
      />
      {sheet.value === "menu" && (
        <Menu settings={room.settings} onClose={show(null)} onKeys={show("keys")} />
      )}
      {sheet.value === "keys" && <KeysSheet onClose={show(null)} />}
      {sheet.value === "notes" && <NotesSheet room={room} game={game} onClose={show(null)} />}
    </div>
  );
}
