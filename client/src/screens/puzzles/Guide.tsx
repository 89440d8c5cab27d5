import { useEffect, useRef } from "preact/hooks";
import { Card } from "../../parts/cards/Card";
import { cardName } from "../../parts/cards/names";
import { powerOf } from "../../parts/cards/powers";
import { readTop } from "../../parts/commentary/readings";
import { Button } from "../../parts/controls/Button";
import { classes } from "../../parts/controls/classes";
import { focusQuietly } from "../../parts/controls/focus";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { navigate } from "../../platform/router";
import type { PuzzleInfo, PuzzleStage } from "../../protocol";
import { pending, seatName } from "../../room/current";
import type { PuzzleTable } from "./PuzzleTable";
import { goalOf, loadPuzzles, nextPuzzle, noteSolved } from "./progress";
import "../learn/coach.css";
import "./guide.css";

const UNDO = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";

function turnsLeft({ goal, rival }: PuzzleInfo, { turns_left: n }: PuzzleStage): string {
  return goal === "go_out"
    ? t("Your turns left: {n}.", { n })
    : t("Turns left for {name}: {n}.", { name: seatName(rival), n });
}

function verdictOn({ standing, events }: PuzzleStage): string | null {
  if (standing === "open") return null;
  if (standing === "solved") return t("Solved!");
  if (standing === "slipped") return t("It has slipped away. Play on to see why, or take it back.");
  const [gone] = events.flatMap((event) => {
    if (event.e === "round_over" && event.reason === "out") return event.winner ?? [];
    return event.e === "went_out" ? event.seat : [];
  });
  return gone === undefined
    ? t("Now you cannot go out in time.")
    : t("That lets {name} go out.", { name: seatName(gone) });
}

async function goOn({ id }: PuzzleInfo): Promise<void> {
  const next = nextPuzzle(await loadPuzzles(), id);
  navigate(next ? `puzzles/${next.id}` : "puzzles", { replace: true });
}

/** Between the board and the status line: the goal, the hidden cards, and how it stands. */
export function Guide({ table }: { table: PuzzleTable }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { puzzle, room } = table.first;
  const { stage, settled, moved } = table.shown.value;
  const verdict = settled ? verdictOn(stage) : null;
  const over = stage.standing === "solved" || stage.standing === "failed";
  const label = t("Hidden cards");
  useEffect(() => {
    if (!settled) return;
    if (stage.standing === "solved") noteSolved(puzzle.id);
    const unseen = stage.unseen.length ? `${label}: ${listed(stage.unseen.map(cardName))}.` : "";
    const task = [!moved && `${goalOf(puzzle)}.`, turnsLeft(puzzle, stage), unseen];
    announce(verdict ?? task.filter(Boolean).join(" "));
    // Not a button: a second Enter on the last card would press it.
    if (over) focusQuietly(heading.current);
  }, [stage, settled]);
  function takeBack(): void {
    if (!moved || pending.value) return;
    table.takeBack();
    announce(`${t("Taken back.")} ${readTop(table.shown.value.stage.game)}`);
    requestAnimationFrame(() => focusQuietly(document.querySelector(".hand [tabindex='0']")));
  }
  return (
    <section
      class={classes("coach paper guide", over && "over", verdict && stage.standing)}
      aria-label={t("Puzzle")}
    >
      <h2 ref={heading} tabIndex={-1}>
        {over ? verdict : goalOf(puzzle)}
      </h2>
      {!over && <p>{verdict ?? turnsLeft(puzzle, stage)}</p>}
      {over ? (
        <div class="guide-ways">
          {stage.standing === "solved" ? (
            <Button kind="primary" onClick={() => goOn(puzzle)}>
              {t("Next puzzle")}
            </Button>
          ) : (
            <Button kind="primary" icon={UNDO} onClick={takeBack}>
              {t("Take it back")}
            </Button>
          )}
          <Button onClick={() => navigate("puzzles")}>{t("All puzzles")}</Button>
        </div>
      ) : (
        <div class="guide-ways">
          <span aria-hidden="true">{label}</span>
          <ul aria-label={label} dir="ltr">
            {stage.unseen.map((card, at) => (
              <li key={at}>
                <Card card={card} power={powerOf(card, room.powers)} named compact />
              </li>
            ))}
          </ul>
          <Button
            kind={verdict ? "primary" : undefined}
            icon={UNDO}
            aria-label={t("Take it back")}
            aria-disabled={!moved}
            onClick={takeBack}
          />
        </div>
      )}
    </section>
  );
}
