// Messages are ICU, written in English where they are used. The build puts each one's compiled
// translation in its place (tools/messages), so these functions never see the English.
import { i18n } from "@lingui/core";
import type { ComponentChildren, VNode } from "preact";
import { language, locale } from "./language";
import MARKS from "./marks.json";

type Plain = string | number;
type Wrap = (inside: ComponentChildren) => VNode;

i18n.loadAndActivate({ locale: language, locales: [locale], messages: {} });

/** Lingui decodes escapes in its result and has a marker with "%" in it. A name must set off neither. */
const inert = (text: string) =>
  text
    .replace(/[\\%]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`)
    .replace(/\p{Noncharacter_Code_Point}/gu, "");

function format(message: string, values: Record<string, unknown>): string {
  const texts = Object.entries(values).map(([name, value]) => {
    if (typeof value === "object") return [name, MARKS.element + name + MARKS.element];
    return [name, typeof value === "string" ? inert(value) : value];
  });
  return i18n._("", Object.fromEntries(texts), { message });
}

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
