import { expect, test } from "vitest";
import { plot } from "./chart";

test("the band fills the chart, and the line runs through its middle", () => {
  const after = (rating: number, uncertainty: number) => ({
    match: "",
    at_ms: 0,
    rating,
    uncertainty,
  });
  expect(plot([after(1500, 200), after(1600, 100)])).toEqual({
    low: 1300,
    high: 1700,
    line: "0,50 300,25",
    band: "0,0 300,0 300,50 0,100",
  });
});
