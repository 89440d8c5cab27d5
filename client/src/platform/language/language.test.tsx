import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { bestLanguage } from "./choice";
import { LANGUAGES } from "./language";
import { rich, t } from "./words";

test.each([
  [["de-AT", "en"], "de"],
  [["sv", "FR-ca", "de"], "fr"],
  [["pt-PT"], "pt-BR"],
  [["ja"], "en"],
  [[], "en"],
])("%j reads %s", (wishes, language) => {
  expect(bestLanguage(wishes, Object.keys(LANGUAGES))).toBe(language);
});

test("a plural follows its number", () => {
  const cards = (n: number) => t("{n, plural, one {# card} other {# cards}}", { n, context: "x" });
  expect([1, 2].map(cards)).toEqual(["1 card", "2 cards"]);
});

test.each(["\\u0041", "{n}", "<b>Al</b>", "%__lingui_octothorpe__%", "$&"])(
  "the name %s stays as it is",
  (name) => {
    expect(t("{n, plural, other {{name} drew #}}", { name, n: 2 })).toBe(`${name} drew 2`);
  },
);

test("elements take their places in a sentence, and a name cannot make one", () => {
  const sentence = rich("<b>{name} has {card}</b>, so <i>pass</i>.", {
    name: "<i>\ufdd0Al",
    card: <img alt="8H" />,
    b: (inside) => <b>{inside}</b>,
    i: (inside) => <i>{inside}</i>,
  });
  expect(renderToString(<p>{sentence}</p>)).toBe(
    '<p><b>&lt;i>Al has <img alt="8H"/></b>, so <i>pass</i>.</p>',
  );
});
