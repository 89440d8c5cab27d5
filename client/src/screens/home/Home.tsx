import { useEffect, useState } from "preact/hooks";
import { Card, SuitSign } from "../../parts/cards/Card";
import { SUITS } from "../../parts/cards/cards";
import { deckFor } from "../../parts/cards/deck";
import { powerOf, WILD } from "../../parts/cards/powers";
import { Button } from "../../parts/controls/Button";
import { BOOK, CALENDAR, CHART, GEAR, PEOPLE, PLAY, ROBOT } from "../../parts/controls/icons";
import { LanguageSwitch } from "../../parts/controls/LanguageSwitch";
import { lazy } from "../../parts/controls/lazy";
import { asSaved } from "../../parts/rules/saved";
import { savedToken } from "../../platform/device/identity";
import { setAside, unfinishedGames } from "../../platform/device/openGame";
import { companionsIn, setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { offlinePlay, serverAway } from "../../platform/net/reach";
import { navigate } from "../../platform/router";
import { showSheet } from "../../platform/sheets";
import { askSite, hasPublicPlay, siteName } from "../../platform/site";
import { playComputer } from "../../room/solo";
import { PlayOnline } from "./PlayOnline";
import { dailyLine, yourMoves } from "./standing";
import { gameSummary, setupSummary } from "./summary";
import { Way } from "./Way";
import "./home.css";

const Yours = lazy(async () => (await import("./Yours")).Yours);

export function Home() {
  const [isKnown] = useState(savedToken.peek() !== "");
  useEffect(() => void askSite(), []);
  const chosen = asSaved(setup.value);
  const powers = chosen.rules.powers ?? { 8: WILD };
  const due = yourMoves.value;
  const open = unfinishedGames.value.filter(({ code }) => !due.includes(code));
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
              <Card card={card} power={powerOf(card, powers)} deck={deckFor(chosen.rules)} />
            </span>
          ))}
        </div>
        {siteName.value ? (
          <h1 class="own-name" dir="auto">
            {siteName.value}
          </h1>
        ) : (
          <h1>
            Crazy <em>Eights</em>
          </h1>
        )}
        <div class="hero-suits">
          {SUITS.map((suit) => (
            <SuitSign key={suit} suit={suit} deck={deckFor(chosen.rules)} />
          ))}
        </div>
        <p>
          {powers[8]?.wild
            ? t("Match the suit or the rank. Eights are wild.")
            : (deckFor(chosen.rules).says?.match ?? t("Match the suit or the rank."))}
        </p>
      </header>
      <nav class="ways" aria-label={t("Ways to play")}>
        {serverAway.value && (
          <p class="away" role="status">
            {offlinePlay.value === "ready"
              ? t("No connection. Friends, online play and the daily need one.")
              : t("No connection. Games need one until offline play is downloaded.")}
          </p>
        )}
        {isKnown && <Yours />}
        {open.map((game, at) => (
          <Way
            key={game.code}
            main={!at && !due.length}
            icon={PLAY}
            name={t("Continue")}
            line={gameSummary(game)}
            go={() => navigate(`r/${game.code}`)}
          />
        ))}
        <div class="way-pair">
          <Way
            main={!open.length && !due.length}
            icon={ROBOT}
            name={companionsIn(setup.value).length ? t("Pass and play") : t("Play the computer")}
            line={setupSummary(chosen)}
            go={() => playComputer(chosen)}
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
        {hasPublicPlay.value && <PlayOnline />}
        <div class="way-pair even">
          <Way
            icon={CALENDAR}
            name={t("Daily")}
            line={dailyLine.value ?? t("One deal for all")}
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
