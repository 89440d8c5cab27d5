// The How to play page, chapter by chapter. docs/rules.md is the exact statement.
import type { VNode } from "preact";
import { countsPoints } from "../src/parts/rules/goal";
import { LADDER, rung } from "../src/parts/rules/ladder";
import { OPTIONS } from "../src/parts/rules/options";
import { t } from "../src/platform/language/words";
import { LEVEL_ORDER } from "../src/types";
import { AnEight, CardValues, TwoDraws, WhichFit, WorkedScore } from "./examples";
import { OtherGames } from "./OtherGames";
import { PresetTable } from "./PresetTable";
import { DealtTable } from "./pictures";
import { ON_CLASSIC, ON_THIS_SITE, TIPS } from "./questions";
import { ADDITIONS, Drawing, Powers, SetUp, ThreeSteps, Winning } from "./sections";
import type { Subject } from "./subject";

interface Chapter {
  id: string;
  title: string;
  body: VNode;
}

const chapter = (id: string, title: string, body: VNode): Chapter => ({ id, title, body });

/** For a table's own rules, only what is true of them. Otherwise Classic, then all that can vary. */
export function chaptersOn(subject: Subject): Chapter[] {
  const general = !subject.title;
  const chapters = [
    chapter("idea", t("The idea"), <ThreeSteps {...subject} />),
    chapter(
      "set-up",
      t("Setting up"),
      <>
        {general && <DealtTable />}
        <SetUp {...subject} />
      </>,
    ),
    general && chapter("try", t("Which cards fit?"), <WhichFit />),
    general
      ? chapter("eights", t("Eights"), <AnEight />)
      : chapter("special-cards", OPTIONS.powers.label, <Powers {...subject} />),
    chapter(
      "drawing",
      t("Drawing and passing"),
      <>
        {general && <TwoDraws />}
        <Drawing {...subject} />
      </>,
    ),
    chapter(
      "scoring",
      t("Scoring"),
      <>
        <Winning {...subject} />
        {countsPoints(subject.rules) && (
          <div class="scene felt">
            <CardValues {...subject} />
          </div>
        )}
        {general && <WorkedScore />}
      </>,
    ),
    general && chapter("games", t("Other games"), <OtherGames />),
    general && chapter("presets", t("Four ways to draw"), <PresetTable />),
    general && chapter("house-rules", t("House rules"), <HouseRules />),
    general && chapter("tips", t("Tips"), <Tips />),
    chapter("levels", t("Difficulty levels"), <Levels />),
    chapter(
      "questions",
      t("Questions"),
      <Questions all={general ? [...ON_CLASSIC, ...ON_THIS_SITE] : ON_THIS_SITE} />,
    ),
  ];
  return chapters.filter((each) => each !== false);
}

function HouseRules() {
  return (
    <>
      <p>
        {t(
          "Give any power to any card, add jokers or change how you draw. Then save your rules under a name, or share them as a link. These are common additions:",
        )}
      </p>
      <ul>
        {ADDITIONS.map(({ label, detail }) => (
          <li key={label}>
            <b>{label}.</b> {detail}
          </li>
        ))}
      </ul>
      <p>
        {t("Go out on a penalty card, and the next player still draws. Those cards count too.")}
      </p>
    </>
  );
}

function Tips() {
  return (
    <ul>
      {TIPS.map(([tip, why]) => (
        <li key={tip}>
          <b>{tip}</b> {why}
        </li>
      ))}
    </ul>
  );
}

function Levels() {
  return (
    <>
      <p>{t("The harder levels think better. They get no better cards, and never see yours.")}</p>
      <table class="levels" aria-label={t("Difficulty levels")}>
        <tbody>
          {LEVEL_ORDER.map((level) => (
            <tr key={level}>
              <th scope="row">{rung(level)}</th>
              <td>{LADDER[level]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Questions({ all }: { all: [string, string][] }) {
  return (
    <>
      {all.map(([question, answer]) => (
        <div key={question}>
          <h3>{question}</h3>
          <p>{answer}</p>
        </div>
      ))}
    </>
  );
}
