// Room and transfer codes, as people hear them, type them and paste them.
import { t } from "../../platform/language/words";

const LENGTHS = { room: 6, transfer: 8 };
export type CodeKind = keyof typeof LENGTHS;

// A chat app may wrap a link in its own, and leave anything on its end.
const ESCAPED = /%([2-7][\da-f])/gi;
const IN_LINK = [
  /\/r\/((?:[a-z\d][ -]?){5}[a-z\d])(?![a-z\d])/i,
  /#move=((?:[a-z\d][ -]?){7}[a-z\d])(?![a-z\d])/i,
  /(?:\/r\/|#move=)([a-z\d]+)/i,
];
const CUP_LINK = /\/cup\/([a-z\d]{7})(?![a-z\d])/i;
// Neither word can start a code, as no code has an L or an O.
const LABEL = /^[^:]*\p{L}\s*:(?=(?:[^\p{L}\p{N}]*[\p{L}\p{N}]){6})|^\W*(?:(?:table|code)\W+)+/iu;
const FILLER = /[^\p{L}\p{N}]/gu;
const NEVER_USED = /[^2-9A-HJKMNP-Z]/u;
// What a Russian keyboard has in place of a code's letters.
const FOREIGN = "АВЕКМНРСТУХ";
const LATIN = "ABEKMHPCTYX";
const DIGIT = /\p{Nd}/gu;

/** Unicode keeps each script's digits in order, in runs that start at a zero. */
function plainDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (String.fromCodePoint(point - below - 1).match(DIGIT)) below++;
  return String(below % 10);
}

/** Where a code or a link leads, or what is wrong with it. Either kind is taken anywhere. */
export function readCode(typed: string, asked: CodeKind): { path: string } | { problem: string } {
  const text = typed
    .normalize("NFKC")
    .replace(DIGIT, plainDigit)
    .replace(ESCAPED, (escaped) => decodeURIComponent(escaped));
  const cup = CUP_LINK.exec(text)?.[1];
  if (cup) return { path: `cup/${cup.toUpperCase()}` };
  const linked = IN_LINK.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (!linked && text.includes("://")) return { problem: t("That link has no code in it.") };
  const signs = (linked ?? text.replace(LABEL, "")).replace(FILLER, "").toUpperCase();
  const code = [...signs].map((sign) => LATIN[FOREIGN.indexOf(sign)] ?? sign).join("");
  if (!code) return { problem: t("Type the code, or paste the link.") };
  if (!Object.values(LENGTHS).includes(code.length)) {
    return {
      problem: t(
        "The code has {length} letters and digits, and this has {typed, plural, one {# character} other {# characters}}.",
        { length: LENGTHS[asked], typed: code.length },
      ),
    };
  }
  const sign = NEVER_USED.exec(code)?.[0];
  if (sign) return { problem: t("No code has “{sign}” in it. Please look again.", { sign }) };
  return { path: code.length === LENGTHS.room ? `r/${code}` : `#move=${code}` };
}
