import { Card, SuitSign } from "../../parts/cards/Card";
import { SUITS } from "../../parts/cards/cards";
import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";
import { BOOK, CALENDAR, CHART, GEAR, PEOPLE, PLAY, ROBOT } from "../../parts/controls/icons";
import { LanguageSwitch } from "../../parts/controls/LanguageSwitch";
import { LEVELS } from "../../parts/rules/levels";
import { unfinishedGames } from "../../platform/device/openGame";
import { type Setup, setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { showSheet } from "../../platform/sheets";
import { playComputer } from "../../room/solo";
import "./home.css";

function setupSummary({ mode, level, opponents }: Setup): string {
  if (mode === "daily") return t("Today’s daily deal");
  return t("{level} · {opponents, plural, one {# opponent} other {# opponents}}", {
    level: LEVELS[level].name,
    opponents,
  });
}

export function Home() {
  const open = unfinishedGames.value;
  return (
    <main class="home felt">
      <div class="home-tools">
        <Button icon={CHART} onClick={() => showSheet("records")}>
          {t("Records")}
        </Button>
        <LanguageSwitch />
        <Button icon={GEAR} onClick={() => showSheet("settings")}>
          {t("Settings")}
        </Button>
      </div>
      <header class="hero">
        <div class="hero-cards">
          {["KC", "QD", "8S", "8H", "JS"].map((card, at) => (
            <span key={card} style={{ "--at": at - 2 }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <h1>
          Crazy <em>Eights</em>
        </h1>
        <div class="hero-suits">
          {SUITS.map((suit) => (
            <SuitSign key={suit} suit={suit} />
          ))}
        </div>
        <p>{t("Match the suit or the rank. Eights are wild.")}</p>
      </header>
      <nav class="ways" aria-label={t("Ways to play")}>
        {open.map(({ code, summary }, at) => (
          <Way
            key={code}
            main={!at}
            icon={PLAY}
            name={t("Continue")}
            line={summary}
            go={() => navigate(`r/${code}`)}
          />
        ))}
        <div class="way-pair">
          <Way
            main={!open.length}
            icon={ROBOT}
            name={t("Play the computer")}
            line={setupSummary(setup.value)}
            go={playComputer}
          />
          <Button aria-label={t("Change the game")} onClick={() => showSheet("newGame")}>
            {t("Change")}
          </Button>
        </div>
        <Way
          icon={PEOPLE}
          name={t("Play with friends")}
          line={t("One link, no accounts")}
          go={() => showSheet("friends")}
        />
        <div class="way-pair even">
          <Way
            icon={CALENDAR}
            name={t("Daily")}
            line={t("One deal for all")}
            go={() => navigate("daily")}
          />
          <Way
            icon={BOOK}
            name={t("Learn")}
            line={t("In two minutes")}
            go={() => showSheet("learn")}
          />
        </div>
      </nav>
    </main>
  );
}

function Way(props: {
  main?: boolean;
  icon: string;
  name: string;
  line: string;
  go: () => unknown;
}) {
  return (
    <Button class="way" kind={props.main ? "primary" : undefined} onClick={props.go}>
      <Icon path={props.icon} />
      <span>
        <b>{props.name}</b> <small>{props.line}</small>
      </span>
    </Button>
  );
}
