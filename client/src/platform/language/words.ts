// Messages are ICU, written in English where they are used. The build puts each one's compiled
// translation in its place (tools/messages), so these functions never see the English.
import type { ComponentChildren, VNode } from "preact";
import { locale } from "./language";
import MARKS from "./marks.json";

type Plain = string | number;
type Wrap = (inside: ComponentChildren) => VNode;

/** As Lingui compiles a message. Its own runtime would be 2 kB more for a first visit. */
type Token = string | [name: string, kind?: "plural" | "select", cases?: Record<string, Token[]>];

const plurals = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale);

/** `count` is that of the plural that the tokens are in. */
function fill(tokens: Token[], values: Record<string, unknown>, count?: number): string {
  const parts = tokens.map((token) => {
    if (token === "#" && count !== undefined) return numbers.format(count);
    if (typeof token === "string") return token;
    const [name, kind, cases] = token;
    const value = values[name];
    if (cases) {
      const n = kind === "plural" ? Number(value) : undefined;
      const form = n === undefined ? "other" : plurals.select(n);
      return fill(cases[String(value)] ?? cases[form] ?? cases.other ?? [], values, n ?? count);
    }
    if (typeof value === "object") return MARKS.element + name + MARKS.element;
    // The marks are among these, and a name must not pass for one.
    return String(value ?? "").replace(/\p{Noncharacter_Code_Point}/gu, "");
  });
  return parts.join("");
}

const format = (message: string, values: Record<string, unknown>) =>
  fill(message as unknown as Token[], values);

/**
 * A message in the reader's language: `t("{n, plural, one {# card} other {# cards}}", { n })`.
 * A value named `context` is a note to translators, and tells apart two messages that read alike.
 */
export const t = (message: string, values: Record<string, Plain> = {}): string =>
  format(message, values);

/**
 * A message with elements in it. Tags do not nest.
 * `rich("Play <b>this</b>: {card}", { b: (text) => <b>{text}</b>, card: <Card card="8H" /> })`
 */
export function rich(
  message: string,
  values: Record<string, Plain | VNode | Wrap>,
): ComponentChildren[] {
  const filled = (text: string) =>
    text.split(MARKS.element).map((part, at) => (at % 2 ? (values[part] as VNode) : part));
  // The parts come in threes: what is before a tag, its name, and what is inside it.
  return format(message, values)
    .split(MARKS.tag)
    .map((part, at, parts) => {
      if (at % 3 === 1) return null;
      return at % 3 ? (values[parts[at - 1] ?? ""] as Wrap)(filled(part)) : filled(part);
    });
}
