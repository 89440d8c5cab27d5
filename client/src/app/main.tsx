import { render } from "preact";
import { followAppearance } from "../platform/device/appearance";
import { serviceWorker } from "../platform/installing";
import { dir, language } from "../platform/language/language";
import { followPageTranslation } from "../platform/language/translated";
import { followUpgrade } from "../platform/net/upgrade";
import { recognise } from "../platform/profile/start";
import { route } from "../platform/router";
import { shownSheet } from "../platform/sheets";
import { App } from "./App";
import { followOfflinePlay } from "./offline";

/** The worker fetches How to play, which must not hold up a first game on a slow line. */
const INSTALL_AFTER_MS = 5000;

Object.assign(document.documentElement, { lang: language, dir });
followAppearance();
const root = document.getElementById("app") as HTMLElement;
followPageTranslation(root);
recognise().then(() => render(<App />, root));

followOfflinePlay();
setTimeout(serviceWorker, INSTALL_AFTER_MS);
// A table's socket tells of an upgrade, and other screens learn of one when a part is missing.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !route.value.path && !shownSheet.value) followUpgrade();
});
