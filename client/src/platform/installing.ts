import { language } from "./language/language";
import { build } from "./net/upgrade";
import { address } from "./router";

/** A browser may put off a change of worker for minutes. */
const TAKEOVER_MS = 10_000;

/**
 * Registers the service worker (app/worker.ts). Its address names the release and the language,
 * so that a change of either installs a new one. Null where the browser allows none.
 */
export async function serviceWorker(): Promise<ServiceWorkerRegistration | null> {
  try {
    const query = new URLSearchParams({ lang: language, build: build ?? "" });
    const registration = await navigator.serviceWorker.register(address(`worker.js?${query}`));
    const next = registration.installing ?? registration.waiting;
    if (next) await takeover(next);
    return registration.active ? registration : await navigator.serviceWorker.ready;
  } catch {
    return null;
  }
}

/** Chromium can lose a request that meets a change of worker, so a download starts after it. */
function takeover(next: ServiceWorker): Promise<void> {
  return new Promise((done) => {
    setTimeout(done, TAKEOVER_MS);
    next.addEventListener("statechange", () => {
      if (next.state === "activated" || next.state === "redundant") done();
    });
  });
}
