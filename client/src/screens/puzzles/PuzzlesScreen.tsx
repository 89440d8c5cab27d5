import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";
import { CHECK, PLAY } from "../../parts/controls/icons";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { GAME_NAMES } from "../../parts/rules/names";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { PuzzleInfo } from "../../protocol";
import { PuzzleScreen } from "./PuzzleScreen";
import { GRADES, goalOf, loadPuzzles, nextPuzzle, puzzleName, solved } from "./progress";
import "./puzzles.css";

const open = ({ id }: PuzzleInfo) => navigate(`puzzles/${id}`);

/** `/puzzles` and `/puzzles/{id}`. */
export const PuzzlesScreen = ({ id }: { id?: string }) =>
  id ? <PuzzleScreen key={id} id={id} /> : <AllPuzzles />;

function AllPuzzles() {
  const asked = useAnswer(loadPuzzles, "");
  const all = asked.answer;
  if (!all) return <Unanswered title={t("Puzzles")} asked={asked} />;
  const next = nextPuzzle(all, solved.value.at(-1));
  return (
    <Page title={t("Puzzles")}>
      <section class="paper panel stack">
        <p>
          {t(
            "You are told which cards are hidden, but not where they are. Only one first move works however they lie.",
          )}
        </p>
        {next ? (
          <Button kind="primary" icon={PLAY} onClick={() => open(next)}>
            {t("Next: {name}", { name: puzzleName(next) })}
          </Button>
        ) : (
          <b>{t("You have solved them all!")}</b>
        )}
      </section>
      {GRADES.map((name, at) => (
        <Grade
          key={name}
          name={name}
          puzzles={all.filter(({ grade }) => grade === at + 1)}
          unfolded={next?.grade === at + 1}
        />
      ))}
    </Page>
  );
}

interface GradeProps {
  name: string;
  puzzles: PuzzleInfo[];
  unfolded: boolean;
}

function Grade({ name, puzzles, unfolded }: GradeProps) {
  const isSolved = ({ id }: PuzzleInfo) => solved.value.includes(id);
  const [done, all] = [puzzles.filter(isSolved).length, puzzles.length];
  return (
    <details class="paper panel grade" open={unfolded}>
      <summary>
        <h2>{name}</h2> <span class="muted">{t("Solved: {done} of {all}", { done, all })}</span>
      </summary>
      <ol>
        {puzzles.map((puzzle) => (
          <li key={puzzle.id}>
            <Button class={isSolved(puzzle) ? "solved" : undefined} onClick={() => open(puzzle)}>
              {puzzle.number}
              {isSolved(puzzle) && <Icon path={CHECK} />}
              <span class="spoken">
                . {GAME_NAMES[puzzle.preset]}. {goalOf(puzzle)}. {isSolved(puzzle) && t("Solved!")}
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </details>
  );
}
