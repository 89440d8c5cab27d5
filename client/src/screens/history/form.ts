import type { FormPoint } from "../../protocol";

export const WINDOW = 10;

/** At each value, the mean of the last ten. */
export const rollingMean = (values: number[]): number[] =>
  values.map((_, at) => {
    const latest = values.slice(Math.max(0, at + 1 - WINDOW), at + 1);
    return latest.reduce((sum, value) => sum + value) / latest.length;
  });

/** After each game, the share of the last ten that were won. */
export const rollingForm = (games: FormPoint[]): number[] =>
  rollingMean(games.map(({ outcome }) => Number(outcome === "win")));
