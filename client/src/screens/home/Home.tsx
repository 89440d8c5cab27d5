import { Card, SuitSign } from "../../parts/cards/Card";
import { SUITS } from "../../parts/cards/cards";
import { Button } from "../../parts/controls/Button";
import { Icon } from "../../parts/controls/Icon";
import { BOOK, CALENDAR, CHART, GEAR, PEOPLE, PLAY, ROBOT } from "../../parts/controls/icons";
import { LanguageSwitch } from "../../parts/controls/LanguageSwitch";
import { setAside, unfinishedGames } from "../../platform/device/openGame";
import { setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { showSheet } from "../../platform/sheets";
import { playComputer } from "../../room/solo";
import { gameSummary, soloSummary } from "./summary";
import "./home.css";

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
        {open.map((game, at) => (
          <Way
            key={game.code}
            main={!at}
            icon={PLAY}
            name={t("Continue")}
            line={gameSummary(game)}
            go={() => navigate(`r/${game.code}`)}
          />
        ))}
        <div class="way-pair">
          <Way
            main={!open.length}
            icon={ROBOT}
            name={t("Play the computer")}
            line={setup.value.mode === "daily" ? t("Today’s daily deal") : soloSummary(setup.value)}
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
        {setAside.value.length > 0 && (
          <Button kind="quiet" class="way-back" onClick={() => showSheet("unfinished")}>
            {t("Unfinished games")}
          </Button>
        )}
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
