// Room and transfer codes, as people hear them, type them and paste them.
import { count } from "../controls/text";

const LENGTHS = { room: 6, transfer: 8 };
export type CodeKind = keyof typeof LENGTHS;

const IN_LINK = /(?:\/r\/|#move=)((?:[a-z\d-]|%20)+)/i;
// Neither word can start a code, as no code has an L or an O.
const LABEL = /^\W*(?:(?:table|code)\W+)+/i;
const FILLER = /%20|[\s\p{P}\p{Cf}]/gu;
const NEVER_USED = /[^2-9A-HJKMNP-Z]/u;

/** Where a code or a link leads, or what is wrong with it. Either kind is taken anywhere. */
export function readCode(typed: string, asked: CodeKind): { path: string } | { problem: string } {
  const text = typed.normalize("NFKC");
  const linked = IN_LINK.exec(text)?.[1];
  if (!linked && text.includes("://")) return { problem: "That link has no code in it." };
  const code = (linked ?? text.replace(LABEL, "")).replace(FILLER, "").toUpperCase();
  if (!code) return { problem: "Type the code, or paste the link." };
  if (!Object.values(LENGTHS).includes(code.length)) {
    return {
      problem: `The code has ${LENGTHS[asked]} letters and digits, and this has ${count(code.length, "character")}.`,
    };
  }
  const stranger = NEVER_USED.exec(code)?.[0];
  if (stranger) return { problem: `No code has “${stranger}” in it. Please look again.` };
  return { path: code.length === LENGTHS.room ? `r/${code}` : `#move=${code}` };
}
