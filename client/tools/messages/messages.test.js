import { expect, test } from "vitest";
import { RANK_STROKES } from "../../src/parts/cards/shapes";
import { CLIENT, readCatalogue, TRANSLATED } from "./catalogues.js";
import { checkCall, checkTranslation } from "./faults.js";
import { inline } from "./inline.js";

const CARDS = "{n, plural, one {# card} other {# cards}}";
const source = (code) => `import { t } from "./words"; ${code}`;
const built = (code, language) => inline(`${CLIENT}src/screens/home/x.ts`, source(code), language);

test.each([
  ["Hello", "", "not translated"],
  ["{name} won", "{имя} выиграл", /./],
  ["{name} won", "Победа", "has placeholders none, not name"],
  ["<b>Go</b>", "<b>Ход", "tags must be closed"],
  [CARDS, "{n, plural, one {# карта} other {# карт}}", 'lacks "few"'],
  ["{s, select, H {heart} other {spade}}", "{s, select, X {a} other {b}}", 'never "X"'],
])("%s may not be translated as %s", (message, translation, fault) => {
  expect(() => checkTranslation(message, translation, "ru")).toThrow(fault);
});

test.each([
  ["ar", "لعب {name} ورقة.", "ورقة من {name}."],
  ["ar", "العب مع {name}", "اللعب مع {name}"],
  ["es", "{name} es el anfitrión.", "{name} dirige la mesa."],
  ["pt-BR", "{name} está pronto.", "{name} já pode jogar."],
  ["ru", "{name} сыграл.", "{name} играет."],
])("in %s, %s takes a player for a man", (language, gendered, neutral) => {
  expect(() => checkTranslation("{name}", gendered, language)).toThrow("assumes a gender");
  expect(() => checkTranslation("{name}", neutral, language)).not.toThrow();
});

test("a call gives what its message names, in a form that can be read", () => {
  expect(() => checkCall({ message: CARDS, values: ["count"] })).toThrow("needs n");
  expect(() => built("t(words)", "en")).toThrow("plain strings");
  expect(() => built('t("{n}", values)', "en")).toThrow("write the values out");
});

test("a build holds one language, and isolates values where it runs right to left", () => {
  expect(built('t("Learn")', "de")).toBe(source('"Lernen"'));
  expect(built('t("{name}!", { name })', "ar")).toContain('"\u2068",["name"],"\u2069"');
});

test.each(TRANSLATED)("the corner letters of %s can all be drawn", (language) => {
  const entries = Object.values(readCatalogue(`${CLIENT}src/parts/cards/french`, language));
  const letters = [...entries.find(({ message }) => message === "AJQK").translation];
  expect(letters.filter((letter) => letter in RANK_STROKES)).toHaveLength(4);
});
