import { Icon } from "../src/parts/controls/Icon";
import { BOOK, PLAY } from "../src/parts/controls/icons";
import { PRINTER } from "../src/screens/learn/icons";
import { DrawingRules, SetUp, ThreeSteps } from "./chapters";
import { HOUSE_RULES } from "./houseRules";
import { LinkButton } from "./LinkButton";
import { CardValues } from "./pictures";

const SCORE_ROWS = ["Name", "1", "2", "3", "4", "5", "6", "Total"];
const SCORE_COLUMNS = 8;

/** The Classic rules for a table with real cards, on one sheet of A4 or Letter. */
export function Guide() {
  return (
    <div class="guide-page felt">
      <nav class="row ways-on" aria-label="This guide">
        <button type="button" class="button primary print" hidden>
          <Icon path={PRINTER} />
          Print
        </button>
        <LinkButton to="how-to-play" icon={BOOK}>
          How to play
        </LinkButton>
        <LinkButton to="" icon={PLAY}>
          Play
        </LinkButton>
      </nav>
      <main class="guide paper">
        <header>
          <h1>
            Crazy <em>Eights</em>
          </h1>
          <p>The Classic rules, to keep by the table</p>
        </header>
        <ThreeSteps />
        <div class="guide-columns">
          <div>
            <h2>Setting up</h2>
            <SetUp />
            <h2>Drawing</h2>
            <DrawingRules />
            <h2>Good to know</h2>
            <ul>
              <li>After an eight, follow the named suit or play an eight.</li>
              <li>You may go out on an eight.</li>
              <li>If nobody can play or draw, nobody scores.</li>
            </ul>
          </div>
          <div>
            <h2>Scoring</h2>
            <p>Go out, and you score everyone else’s cards. The first to 100 wins.</p>
            <CardValues />
            <h2>House rules: tick yours</h2>
            <ul class="tick-list">
              {HOUSE_RULES.map(({ name, rule }) => (
                <li key={name}>
                  <b>{name}.</b> {rule}
                </li>
              ))}
            </ul>
          </div>
        </div>
        <table class="score-sheet" aria-label="Score sheet">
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
        <p class="guide-foot">No cards to hand? Play at {"{{url}}"}</p>
      </main>
    </div>
  );
}
