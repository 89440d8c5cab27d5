// What can be wrong with a message or its translation.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { genderedWording } from "./gendered.js";

const spelled = (names) => [...new Set(names)].sort().join(", ") || "none";

/** Every placeholder in a message, however deep, as `{name, type, keys}`. */
function placeholders(tokens, within = []) {
  return tokens.flatMap((token) => {
    if (token === "#" && within.includes("plural") && within.at(-1) === "select") {
      throw new Error("# is lost in a select inside a plural: put the select outside");
    }
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const cases = Object.entries(format ?? {}).filter(([, branch]) => Array.isArray(branch));
    const keys = cases.map(([key]) => key);
    if (keys.length && !keys.includes("other")) throw new Error(`{${name}} has no "other"`);
    const inner = cases.flatMap(([, branch]) => placeholders(branch, [...within, type]));
    return [{ name, type, keys }, ...inner];
  });
}

function shapeOf(text) {
  const tags = [...text.matchAll(/<(\w+)>(?:(?!<\/?\w+>).)*<\/\1>/gs)].map(([, name]) => name);
  if (2 * tags.length !== (text.match(/<\/?\w+>/g) ?? []).length) {
    throw new Error("tags must be closed, and must not nest");
  }
  const slots = placeholders(compileMessageOrThrow(text));
  return { slots, tags, names: spelled([...slots.map(({ name }) => name), ...tags]) };
}

/** Throws unless a call gives exactly the values that its message names. */
export function checkCall({ message, values, rich }) {
  const { names, tags } = shapeOf(message);
  if (tags.length && !rich) throw new Error("a message with tags needs rich()");
  if (names !== spelled(values)) throw new Error(`needs ${names} but is given ${spelled(values)}`);
}

/** Throws unless a translation has the right placeholders and plural forms, and assumes no gender. */
export function checkTranslation(message, translation, language) {
  if (!translation) throw new Error("not translated");
  const [source, { names, slots }] = [shapeOf(message), shapeOf(translation)];
  if (names !== source.names) throw new Error(`has placeholders ${names}, not ${source.names}`);
  const gendered = genderedWording(translation, language);
  if (gendered) throw new Error(`"${gendered}" assumes a gender; see docs/contributing.md`);
  const plurals = new Intl.PluralRules(language);
  // A choice with only "other" says that the wording does not vary.
  for (const { name, type, keys } of slots.filter(({ keys }) => keys.length > 1)) {
    const english = source.slots.flatMap((slot) => (slot.name === name ? slot.keys : []));
    const unknown = keys.find((key) => !english.includes(key));
    if (type === "select" && english.length > 1 && unknown) {
      throw new Error(`{${name}} is never "${unknown}"`);
    }
    const unmet = [1, 2, 3].find(
      (n) => !keys.includes(`${n}`) && !keys.includes(plurals.select(n)),
    );
    if (type === "plural" && unmet) throw new Error(`{${name}} lacks "${plurals.select(unmet)}"`);
  }
}
