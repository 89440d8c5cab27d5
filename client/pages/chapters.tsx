// The How to play page, chapter by chapter. docs/rules.md is the exact statement.
import type { VNode } from "preact";
import { LADDER } from "../src/parts/rules/ladder";
import { LEVELS } from "../src/parts/rules/levels";
import { LEVEL_ORDER } from "../src/types";
import { WhichFit, WorkedScore } from "./examples";
import { HOUSE_RULES } from "./houseRules";
import { PresetTable } from "./PresetTable";
import { Cards, CardValues, DealtTable, FaceDown, Labelled, NamedSuit, Then } from "./pictures";
import { QUESTIONS } from "./questions";

interface Chapter {
  id: string;
  title: string;
  body: VNode;
}

export function ThreeSteps() {
  return (
    <ol class="steps">
      <li>
        <div class="scene felt">
          <Cards cards="7H KH KS" look="fan" />
        </div>
        <p>
          <b>Match the pile.</b> Play one card of the same suit or the same rank.
        </p>
      </li>
      <li>
        <div class="scene felt">
          <Cards cards="8S" />
          <NamedSuit suit="D" />
        </div>
        <p>
          <b>Eights are wild.</b> Play one on anything, and name the next suit.
        </p>
      </li>
      <li>
        <div class="scene felt">
          <FaceDown count={3} />
        </div>
        <p>
          <b>Stuck? Draw.</b> The first player with no cards left wins the round.
        </p>
      </li>
    </ol>
  );
}

export function SetUp() {
  return (
    <ul>
      <li>Two to eight can play. Use one deck with no jokers, or two decks for six or more.</li>
      <li>Deal five cards each, or seven each for two players.</li>
      <li>
        The rest lie face down as the <b>stock</b>. Turn one up to start the <b>pile</b>; if it is
        an eight, shuffle it back and turn another.
      </li>
      <li>Take turns clockwise.</li>
    </ul>
  );
}

export function DrawingRules() {
  return (
    <ul>
      <li>If a card fits, you must play. If none does, draw one card at a time.</li>
      <li>As soon as you draw one that fits, play it.</li>
      <li>After three draws with no luck, keep the cards and pass.</li>
      <li>When the stock runs out, shuffle the pile, all but its top card, into a new one.</li>
    </ul>
  );
}

const TIPS = {
  "Save an eight for trouble.": "It is the one card that always gets you out of drawing.",
  "But don’t get caught with it.":
    "When someone is down to a card or two, it is 50 points at risk.",
  "Steer towards your long suit.": "Matching the rank changes the suit without spending an eight.",
  "Watch who draws.": "Someone who had to draw on hearts had none. Give them hearts again.",
  "Shed high cards first.": "When two plays look alike, keep the one that costs less if you lose.",
};

export const CHAPTERS: Chapter[] = [
  { id: "idea", title: "The idea", body: <ThreeSteps /> },
  {
    id: "set-up",
    title: "Setting up",
    body: (
      <>
        <div class="scene felt">
          <DealtTable />
        </div>
        <SetUp />
      </>
    ),
  },
  {
    id: "try",
    title: "Which cards fit?",
    body: (
      <>
        <p>Three of these six can go on the pile. Pick a card to see if you are right.</p>
        <WhichFit />
      </>
    ),
  },
  {
    id: "eights",
    title: "Eights",
    body: (
      <>
        <p>
          An eight goes on any card. Whoever plays it names a suit, any of the four, and the next
          player must follow that suit or play another eight. The suit printed on the eight no
          longer matters.
        </p>
        <div class="scene felt">
          <Labelled label="You play">
            <Cards cards="8S" />
          </Labelled>
          <Then />
          <Labelled label="You name">
            <NamedSuit suit="D" />
          </Labelled>
          <Then />
          <Labelled label="They follow">
            <Cards cards="JD" />
          </Labelled>
        </div>
      </>
    ),
  },
  {
    id: "drawing",
    title: "Drawing and passing",
    body: (
      <>
        <div class="scene felt">
          <Labelled label="Pile">
            <Cards cards="7H" />
          </Labelled>
          <Then />
          <Labelled label="Draw, keep">
            <Cards cards="4S" />
          </Labelled>
          <Then />
          <Labelled label="Draw, play">
            <Cards cards="3H" />
          </Labelled>
        </div>
        <DrawingRules />
        <p>
          Those are the Classic rules. Many families draw differently, and the{" "}
          <a href="#presets">presets</a> have their ways too.
        </p>
      </>
    ),
  },
  {
    id: "scoring",
    title: "Scoring",
    body: (
      <>
        <p>
          Whoever goes out scores all the cards left in the other hands. Play a single round, or
          deal again until someone reaches 100.
        </p>
        <div class="scene felt">
          <CardValues />
        </div>
        <WorkedScore />
      </>
    ),
  },
  {
    id: "presets",
    title: "Presets",
    body: (
      <>
        <p>Start from the one nearest to how you play, then change any rule in Settings.</p>
        <PresetTable />
      </>
    ),
  },
  {
    id: "house-rules",
    title: "House rules",
    body: (
      <>
        <p>All of these are off until you turn them on, and any of them can be played together.</p>
        <table class="terms" aria-label="The house rules">
          <tbody>
            {HOUSE_RULES.map(({ option, name, rule, finePrint }) => (
              <tr key={option} id={option}>
                <th scope="row">{name}</th>
                <td>
                  {rule} <span class="muted">{finePrint}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <p>Go out on a penalty card, and the next player still draws. You score those cards too.</p>
      </>
    ),
  },
  {
    id: "tips",
    title: "Tips",
    body: (
      <ul>
        {Object.entries(TIPS).map(([tip, why]) => (
          <li key={tip}>
            <b>{tip}</b> {why}
          </li>
        ))}
      </ul>
    ),
  },
  {
    id: "levels",
    title: "Difficulty levels",
    body: (
      <>
        <p>The harder levels think better. They get no better cards, and never see yours.</p>
        <table class="terms levels" aria-label="The levels">
          <tbody>
            {LEVEL_ORDER.map((level) => (
              <tr key={level}>
                <th scope="row">{LEVELS[level].name}</th>
                <td>{LADDER[level]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </>
    ),
  },
  {
    id: "questions",
    title: "Questions",
    body: (
      <>
        {Object.entries(QUESTIONS).map(([question, answer]) => (
          <div key={question}>
            <h3>{question}</h3>
            <p>{answer}</p>
          </div>
        ))}
      </>
    ),
  },
];
