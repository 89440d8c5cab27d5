import { useContext } from "preact/hooks";
import { BULB, PLAY } from "../src/parts/controls/icons";
import { LANGUAGES } from "../src/platform/language/language";
import { rich, t } from "../src/platform/language/words";
import { PRINTER } from "../src/screens/learn/icons";
import { chaptersOn } from "./chapters";
import { LinkButton } from "./LinkButton";
import { Place, type Subject } from "./subject";

function WaysOn() {
  return (
    <div class="row ways-on">
      <LinkButton to="" icon={PLAY} primary>
        {t("Play", { context: "a link to the game" })}
      </LinkButton>
      <LinkButton to="?learn" icon={BULB}>
        {t("Take a lesson")}
      </LinkButton>
      <LinkButton to="guide" icon={PRINTER}>
        {t("Guide to print")}
      </LinkButton>
    </div>
  );
}

function Languages() {
  const query = new URLSearchParams(useContext(Place).query);
  return (
    <p class="languages">
      {Object.entries(LANGUAGES).map(([tag, { name }]) => {
        query.set("lang", tag);
        return (
          <a key={tag} href={`?${query}`} lang={tag} hreflang={tag}>
            {name}
          </a>
        );
      })}
    </p>
  );
}

export function HowToPlay(subject: Subject) {
  const chapters = chaptersOn(subject);
  const game = (
    <span dir="ltr">
      Crazy <em>Eights</em>
    </span>
  );
  return (
    <div class="manual felt">
      <header class="stack">
        <h1>{rich("How to play {game}", { game })}</h1>
        <p>
          {subject.title ??
            t("Also known as crazy 8s. Two minutes to learn, for two to twelve players.")}
        </p>
        <WaysOn />
      </header>
      <nav aria-label={t("Contents")}>
        {chapters.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <main class="stack">
        {chapters.map(({ id, title, body }) => (
          <section key={id} id={id} class="paper panel stack">
            <h2>{title}</h2>
            {body}
          </section>
        ))}
      </main>
      <footer>
        <WaysOn />
        <Languages />
      </footer>
    </div>
  );
}
