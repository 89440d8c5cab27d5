import { expect, test } from "vitest";
import { rollingForm } from "./form";

test("form forgets what is more than ten games ago", () => {
  const outcomes = ["win", "draw", ...Array(9).fill("loss"), "win"];
  const form = rollingForm(outcomes.map((outcome, at_ms) => ({ outcome, at_ms })));
  expect([form[0], form[1], ...form.slice(9)]).toEqual([1, 0.5, 0.1, 0, 0.1]);
});
