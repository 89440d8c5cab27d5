// The page's one live region, and its toasts.
import "./notices.css";

const TOAST_MS = 4500;
/** Several rounds of the table at the bots’ fastest: a line that goes too soon is never read. */
const SPOKEN_LINES = 200;

const notices = document.createElement("div");
const region = notices.appendChild(document.createElement("div"));
region.className = "spoken";
region.setAttribute("role", "log");
region.setAttribute("aria-live", "polite");
document.body.append(notices);

function line(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { textContent: text });
}

/** Has a screen reader say this, once. */
export function announce(text: string): void {
  region.append(line(text));
  if (region.childElementCount > SPOKEN_LINES) region.firstElementChild?.remove();
}

/** Call it while there is a network, for the words that say there is none. */
export const loadPlacing = () => import("./place").catch(() => null);

/** Moves passing words off seats and buttons. Without that script they stay at the top. */
export function moveClear(element: HTMLElement): void {
  loadPlacing().then((placing) => placing?.placeClear(element));
}

/** Shows and says a passing message. */
export function toast(text: string): void {
  const shown = line(text);
  shown.className = "toast";
  shown.setAttribute("aria-hidden", "true");
  notices.querySelector(".toast")?.remove();
  notices.append(shown);
  moveClear(shown);
  setTimeout(() => shown.remove(), TOAST_MS);
  announce(text);
}

/** Takes back all that was said or shown, for somebody else is about to have the device. */
export function hush(): void {
  region.replaceChildren();
  notices.querySelector(".toast")?.remove();
}

/** A modal dialog covers and silences all that is outside it, so the notices move in. */
export function keepNoticesOnTop(): void {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  region.replaceChildren();
  host.append(notices);
  const shown = notices.querySelector<HTMLElement>(".toast");
  if (shown) moveClear(shown);
}
