// The pages for when the game cannot be shown.
import { BOOK, PLAY } from "../src/parts/controls/icons";
import { t } from "../src/platform/language/words";
import { HowToPlay } from "./HowToPlay";
import { LinkButton } from "./LinkButton";
import { CLASSIC } from "./subject";

export function NotFound() {
  return (
    <main class="notice whole felt">
      <div class="paper panel stack">
        <h1>{t("There is no such page")}</h1>
        <p>{t("Check the address, or ask for the link again.")}</p>
        <div class="row">
          <LinkButton to="" icon={PLAY} primary>
            {t("Go to the game")}
          </LinkButton>
          <LinkButton to="how-to-play" icon={BOOK}>
            {t("How to play")}
          </LinkButton>
        </div>
      </div>
    </main>
  );
}

/** The service worker shows it at the address that was asked for. */
export function Offline() {
  return (
    <>
      <aside class="notice" aria-label={t("Connection")}>
        <div class="paper panel stack">
          <h2>{t("Games need a connection")}</h2>
          <p>{t("The game cannot be reached just now. It opens by itself as soon as it can.")}</p>
        </div>
      </aside>
      <HowToPlay {...CLASSIC} />
    </>
  );
}

export function NoScript() {
  return (
    <div class="paper panel stack">
      <p>{t("Crazy Eights needs JavaScript to deal. You can read the rules without it.")}</p>
      <a href="how-to-play">{t("How to play")}</a>
    </div>
  );
}
