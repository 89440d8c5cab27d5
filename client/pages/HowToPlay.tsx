import { BULB, PLAY } from "../src/parts/controls/icons";
import { PRINTER } from "../src/screens/learn/icons";
import { CHAPTERS } from "./chapters";
import { LinkButton } from "./LinkButton";

function WaysOn() {
  return (
    <div class="row ways-on">
      <LinkButton to="" icon={PLAY} primary>
        Play
      </LinkButton>
      <LinkButton to="?learn" icon={BULB}>
        Take a lesson
      </LinkButton>
      <LinkButton to="guide" icon={PRINTER}>
        Guide to print
      </LinkButton>
    </div>
  );
}

export function HowToPlay() {
  return (
    <div class="manual felt">
      <header class="stack">
        <h1>
          How to play{" "}
          <span>
            Crazy <em>Eights</em>
          </span>
        </h1>
        <p>Also known as crazy 8s. Two minutes to learn, for two to eight players.</p>
        <WaysOn />
      </header>
      <nav aria-label="Contents">
        {CHAPTERS.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      <main class="stack">
        {CHAPTERS.map(({ id, title, body }) => (
          <section key={id} id={id} class="paper panel stack">
            <h2>{title}</h2>
            {body}
          </section>
        ))}
      </main>
      <footer>
        <WaysOn />
      </footer>
    </div>
  );
}
