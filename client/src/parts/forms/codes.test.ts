import { expect, test } from "vitest";
import { readCode } from "./codes";

const LINK = "https://cards.example/r/K7M2QX";

test.each([
  "k7m 2qx",
  "K7M–2QX.",
  "K7M:2QX",
  "`K7M2QX`",
  "<K7M2QX> 🎉",
  "Table code: “K7M2QX”",
  "Tischcode: K7M 2QX",
  "Код стола: К7М2QХ",
  "K٧M٢QX",
  "K۷M۲QX",
  "K७M२QX",
  "K৭M২QX",
  "K๗M๒QX",
  `${LINK}.`,
  `(${LINK})`,
  `${LINK}%29`,
  `${LINK}-see you`,
  `${LINK}%20see%20you`,
  `${LINK} at 8`,
  `${LINK}/tv`,
  `${LINK}。`,
  "cards.example/r/K7M%202QX",
  `https://out.example/?u=${encodeURIComponent(LINK)}&h=1`,
])("%s leads to the table", (typed) => {
  expect(readCode(typed, "room")).toEqual({ path: "r/K7M2QX" });
});

test.each(["B4N9-TW23", "https://cards.example/#move=B4N9TW23).", "/#move=B4N9TW23%20now"])(
  "%s moves a person, whichever was asked for",
  (typed) => expect(readCode(typed, "room")).toEqual({ path: "#move=B4N9TW23" }),
);

test.each([
  ["https://cards.example/r/K7M2Q see", "has 5 characters"],
  [`${LINK}X`, "has 7 characters"],
  ["K7M2QЖ", "No code has “Ж”"],
  ["100% %zz", "has 5 characters"],
])("%s is refused", (typed, problem) => {
  expect(readCode(typed, "room")).toEqual({ problem: expect.stringContaining(problem) });
});

test("a cup’s link leads to the cup", () => {
  expect(readCode("cards.example/cup/k7m2qxw).", "room")).toEqual({ path: "cup/K7M2QXW" });
});
