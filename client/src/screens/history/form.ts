import type { FormPoint } from "../../protocol";

export const WINDOW = 10;

/** After each game, the share of the last ten that were won. */
export const rollingForm = (games: FormPoint[]): number[] =>
  games.map((_, at) => {
    const latest = games.slice(Math.max(0, at + 1 - WINDOW), at + 1);
    return latest.filter(({ outcome }) => outcome === "win").length / latest.length;
  });
