import { language } from "./language/language";
import { build } from "./net/upgrade";
import { address } from "./router";

/**
 * Registers the service worker (app/worker.ts). Its address names the release and the language,
 * so that a change of either installs a new one. Null where the browser allows none.
 */
export async function serviceWorker(): Promise<ServiceWorkerRegistration | null> {
  try {
    const query = new URLSearchParams({ lang: language, build: build ?? "" });
    const registration = await navigator.serviceWorker.register(address(`worker.js?${query}`));
    return registration.active ? registration : await navigator.serviceWorker.ready;
  } catch {
    return null;
  }
}
