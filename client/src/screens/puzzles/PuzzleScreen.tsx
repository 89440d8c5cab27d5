import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { Unanswered } from "../../parts/controls/Unanswered";
import { FirstLook } from "../../parts/rules/FirstLook";
import { GAME_NAMES } from "../../parts/rules/names";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { PuzzleLine } from "../../protocol";
import { game, room, useRoom } from "../../room/current";
import { useShow } from "../table/show";
import { Table } from "../table/Table";
import { Guide } from "./Guide";
import { askLine, PuzzleTable } from "./PuzzleTable";
import { puzzleName } from "./progress";

export function PuzzleScreen({ id }: { id: string }) {
  const asked = useAnswer(() => askLine(id), id);
  useShow();
  if (asked.answer) return <Playing first={asked.answer} />;
  return (
    <Unanswered title={t("Puzzles")} asked={asked}>
      <Button onClick={() => navigate("puzzles")}>{t("All puzzles")}</Button>
    </Unanswered>
  );
}

function Playing({ first }: { first: PuzzleLine }) {
  const [table] = useState(() => new PuzzleTable(first));
  const { puzzle } = first;
  useRoom(puzzle.id, { via: (_, listener) => table.connect(listener) });
  if (!room.value || !game.value) return null;
  return (
    <>
      <Table
        room={room.value}
        game={game.value}
        heading={[puzzleName(puzzle), GAME_NAMES[puzzle.preset]]}
        guide={<Guide table={table} />}
      />
      {puzzle.preset !== "classic" && (
        <FirstLook
          game={first.room.settings}
          powers={first.room.powers}
          seats={first.room.seats.length}
        />
      )}
    </>
  );
}
