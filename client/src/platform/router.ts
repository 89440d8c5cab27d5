import { signal } from "@preact/signals";
import { withoutEndings } from "./endings";

/** The game may live under a prefix, so paths here are relative: "", "daily", "r/K7M2QX". */
export const address = (path: string): URL => new URL(path, document.baseURI);

interface Going {
  replace?: boolean;
}

/**
 * A sheet puts an entry on top of its screen's, for Back to take off. Taking it off by script
 * would race with whatever the sheet does next, so it is left, and used or stepped over later.
 */
interface Entry {
  depth?: number;
  /** `sheet`: it was made for one. `replacement`: it stands in for the entry beneath it. */
  extra?: "sheet" | "replacement";
}

function here() {
  return {
    path: location.pathname.slice(address("").pathname.length).replace(/\/$/, ""),
    query: withoutEndings(location.search),
    hash: withoutEndings(location.hash.slice(1)),
  };
}

export const route = signal(here());

let entry: Entry = history.state ?? {};
let shownAddress = location.href;
/** How to close each open sheet, lowest first. */
const sheets: (() => void)[] = [];

/** Others keep things in an entry where storage is blocked, so those are carried along. */
function write(how: "pushState" | "replaceState", extra: Entry["extra"], url?: URL): void {
  entry = { depth: (entry.depth ?? 0) + Number(how === "pushState"), extra };
  history[how]({ ...history.state, ...entry }, "", url);
  shownAddress = location.href;
}

export function navigate(path: string, { replace }: Going = {}): void {
  const how = replace || entry.extra === "sheet" ? "replaceState" : "pushState";
  write(how, replace && entry.extra ? "replacement" : undefined, address(path));
  route.value = here();
  scrollTo(0, 0);
}

function coverScreen(): void {
  if (entry.extra !== "sheet") write("pushState", "sheet");
}

/** Until the function that this returns is called, Back calls `close` and stays on the screen. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  coverScreen();
  return () => sheets.splice(sheets.indexOf(close), 1);
}

addEventListener("popstate", () => {
  const left = entry;
  const moved = location.href !== shownAddress;
  entry = history.state ?? {};
  shownAddress = location.href;
  const uncovered = left.extra && (entry.depth ?? 0) === (left.depth ?? 0) - 1;
  if (uncovered && !moved && sheets.length) {
    if (sheets.length > 1) coverScreen();
    sheets.at(-1)?.();
    return;
  }
  if (uncovered && (!moved || left.extra === "replacement")) history.back();
  if (moved) route.value = here();
});
