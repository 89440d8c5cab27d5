import { useContext } from "preact/hooks";
import { Icon } from "../src/parts/controls/Icon";
import { BOOK, PLAY } from "../src/parts/controls/icons";
import { countsPoints } from "../src/parts/rules/goal";
import { OPTIONS } from "../src/parts/rules/options";
import { t } from "../src/platform/language/words";
import { PRINTER } from "../src/screens/learn/icons";
import { CardValues } from "./examples";
import { LinkButton } from "./LinkButton";
import { ADDITIONS, Drawing, Powers, SetUp, ThreeSteps, Winning } from "./sections";
import { Place, type Subject } from "./subject";

const SCORE_ROWS = [t("Name"), "1", "2", "3", "4", "5", "6", t("Total")];
const SCORE_COLUMNS = 8;

/** The rules for a table with real cards, on one sheet of A4 or Letter. */
export function Guide(subject: Subject) {
  const { title } = subject;
  const { url } = useContext(Place);
  return (
    <div class="guide-page felt">
      <nav class="row ways-on" aria-label={t("This guide")}>
        <button type="button" class="button primary print needs-script">
          <Icon path={PRINTER} />
          {t("Print")}
        </button>
        <LinkButton to="how-to-play" icon={BOOK}>
          {t("How to play")}
        </LinkButton>
        <LinkButton to="" icon={PLAY}>
          {t("Play", { context: "a link to the game" })}
        </LinkButton>
      </nav>
      <main class="guide paper">
        <header>
          <h1 dir="ltr">
            Crazy <em>Eights</em>
          </h1>
          <p>{title ?? t("The Classic rules, to keep by the table")}</p>
        </header>
        <ThreeSteps {...subject} />
        <div class="guide-columns">
          <div>
            <h2>{t("Setting up")}</h2>
            <SetUp {...subject} />
            <h2>{t("Drawing and passing")}</h2>
            <Drawing {...subject} />
            {title && <Scoring {...subject} />}
          </div>
          <div>
            {title ? (
              <>
                <h2>{OPTIONS.powers.label}</h2>
                <Powers {...subject} />
              </>
            ) : (
              <>
                <Scoring {...subject} />
                <TickList />
              </>
            )}
          </div>
        </div>
        {subject.rules.target && !subject.rules.countdown && <ScoreSheet />}
        <p class="guide-foot">{t("No cards to hand? Play at {site}", { site: url })}</p>
      </main>
    </div>
  );
}

function Scoring(subject: Subject) {
  return (
    <>
      <h2>{t("Scoring")}</h2>
      <Winning {...subject} />
      {countsPoints(subject.rules) && <CardValues {...subject} />}
    </>
  );
}

function TickList() {
  return (
    <>
      <h2>{t("House rules: tick yours")}</h2>
      <ul class="tick-list">
        {ADDITIONS.map(({ label, detail }) => (
          <li key={label}>
            <b>{label}.</b> {detail}
          </li>
        ))}
      </ul>
    </>
  );
}

function ScoreSheet() {
  return (
    <table class="score-sheet" aria-label={t("Score sheet")}>
      <tbody>
        {SCORE_ROWS.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {Array.from({ length: SCORE_COLUMNS }, () => (
              <td />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
