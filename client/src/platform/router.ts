import { signal } from "@preact/signals";

/** The game may live under a prefix, so paths here are relative: "", "daily", "r/K7M2QX". */
export const address = (path: string): URL => new URL(path, document.baseURI);

interface Going {
  replace?: boolean;
}

function here() {
  return {
    path: location.pathname.slice(address("").pathname.length).replace(/\/$/, ""),
    query: new URLSearchParams(location.search),
    hash: new URLSearchParams(location.hash.slice(1)),
  };
}

export const route = signal(here());

export function navigate(path: string, { replace }: Going = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address(path));
  route.value = here();
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  route.value = here();
});
