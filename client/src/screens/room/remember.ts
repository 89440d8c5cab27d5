import { titleOf } from "../../parts/rules/houseRules";
import { type KeptGame, keepGame } from "../../platform/device/openGame";
import { othersSeated } from "../../platform/device/recentTables";
import type { RoomView } from "../../protocol";
import { alone, game, room } from "../../room/current";
import { untouched } from "../../room/solo";

function about(table: RoomView): KeptGame["about"] {
  const { kind, settings, seats, attempt } = table;
  if (kind === "solo") return { kind, level: settings.bots, opponents: seats.length - 1 };
  if (kind === "together") return { kind, people: othersSeated({ ...table, you: 0 }) };
  if (kind === "lesson") return { kind };
  if (attempt) return { kind: "daily", number: attempt.number };
  return { kind: "shared", people: othersSeated(table) };
}

/** A public table keeps nobody’s place between matches. */
function isFinished({ kind, phase, you }: RoomView): boolean {
  if (kind === "public") return phase !== "playing" || you === null;
  if (kind === "cup") return true; // Home offers the cup, which leads to whichever table is next.
  return alone.value && phase === "match_over";
}

/** Keeps the home screen's Continue up to date with the room on show. */
export function remember(): void {
  if (!room.value || room.value.kind === "practice") return;
  keepGame({
    code: room.value.code,
    about: about(room.value),
    title: titleOf(room.value.settings),
    finished: isFinished(room.value),
    untouched: untouched.value || !game.value,
  });
}
