// A page must not outlive its release: the parts that it has yet to load are gone from the server.
import { address } from "../router";
import { shownSheet } from "../sheets";

export const build = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

/** Once only: during a rolling upgrade, page and socket may keep coming from different releases. */
export function reloadFor(served: string | null): boolean {
  if (!served || served === build || history.state?.reloadedFor === served) return false;
  history.replaceState({ ...history.state, reloadedFor: served, reopen: shownSheet.peek() }, "");
  location.reload();
  return true;
}

/** Reloads if the server has another release by now, and says whether it does. */
export const followUpgrade = (): Promise<boolean> =>
  fetch(address(""), { method: "HEAD", cache: "no-store" }).then(
    ({ headers }) => reloadFor(headers.get("Build")),
    () => false,
  );
