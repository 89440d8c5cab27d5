// A link comes out of a chat app with the end of its sentence on it: "/r/K7M2QX)." or "?daily!".
// The server does the same to a path (web/addresses.py), since it answers before the client runs.

const WORD = /^[a-z\d-]*/i;

/** The query or the fragment, with each name and value cut where its own characters end. */
export function withoutEndings(text: string): URLSearchParams {
  const own = (part: string) => WORD.exec(part.trim())?.[0].replace(/-+$/, "") ?? "";
  return new URLSearchParams([...new URLSearchParams(text)].map((pair) => pair.map(own)));
}
