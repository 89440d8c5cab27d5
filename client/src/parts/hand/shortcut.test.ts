import { expect, test } from "vitest";
import { shortcutOf } from "./shortcut";

test.each([
  ["Russian", "е", "KeyT", "t"],
  ["Russian with Shift", "Р", "KeyH", "h"],
  ["Arabic", "ف", "KeyT", "t"],
  ["Arabic", "؟", "Slash", "?"],
  ["Hindi", "ू", "KeyT", "t"],
  ["Dvorak", "t", "KeyK", "t"],
  ["AZERTY", "?", "KeyM", "?"],
  ["any", "ArrowLeft", "ArrowLeft", "arrowleft"],
])("on a %s layout, %s at %s is %s", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
