import * as v from "valibot";
import { stored } from "../../platform/device/stored";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import type { PuzzleInfo, Puzzles } from "../../protocol";

export const GRADES = [t("First steps"), t("Gentle"), t("Tricky"), t("Tough"), t("Toughest")];

/** The ids of the puzzles that this person has solved. */
export const solved = stored<string[]>("puzzles", v.array(v.string()), []);

export function noteSolved(id: string): void {
  if (!solved.peek().includes(id)) solved.value = [...solved.peek(), id];
}

export const loadPuzzles = async (): Promise<PuzzleInfo[]> =>
  (await get<Puzzles>("api/puzzles")).puzzles;

/** The first that is unsolved, looking on from the one with `afterId` and then from the start. */
export function nextPuzzle(all: PuzzleInfo[], afterId?: string): PuzzleInfo | undefined {
  const from = all.findIndex(({ id }) => id === afterId) + 1;
  return [...all.slice(from), ...all.slice(0, from)].find(({ id }) => !solved.value.includes(id));
}

export const puzzleName = ({ grade, number }: PuzzleInfo): string =>
  `${GRADES[grade - 1]} ${number}`;

export function goalOf({ goal, turns }: PuzzleInfo): string {
  return goal === "go_out"
    ? t("Go out in {turns, plural, one {# turn} other {# turns}}", { turns })
    : t("Stop them going out");
}
