import { expect, test } from "vitest";
import { merged } from "./merge";

test.each([
  ["a change here", "Ann", "Annie", "Ann", "Annie"],
  ["a change there", "Ann", "Ann", "Annie", "Annie"],
  ["a change in both", "Ann", "Annie", "Anna", "Annie"],
  ["a device that joins", undefined, "Guest", "Ann", "Ann"],
  ["a profile that has expired", "Ann", "Ann", undefined, "Ann"],
  ["a device that has lost it", "Ann", undefined, "Ann", "Ann"],
  ["switching off", true, false, true, false],
  ["two settings", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, { a: 2, b: 2 }],
  ["lists that first meet", undefined, [{ n: 1 }, 2], [3, { n: 1 }], [3, { n: 1 }, 2]],
  ["adding and removing in both", [1, 2, 3], [2, 3, 4], [1, 3, 5], [3, 5, 4]],
])("%s", (_, agreed, here, there, expected) => {
  expect(merged(agreed, here, there)).toEqual(expected);
});
