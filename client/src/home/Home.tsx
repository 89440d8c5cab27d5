import { navigate } from "../app/router";
import { showSheet } from "../app/sheets";
import { Card, SuitSign } from "../cards/Card";
import { SUITS } from "../cards/cards";
import { unfinishedGames } from "../device/openGame";
import { setup, setupSummary } from "../device/setup";
import { playComputer } from "../room/solo";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { BOOK, CALENDAR, CHART, GEAR, PEOPLE, PLAY, ROBOT } from "../ui/icons";
import "./home.css";

export function Home() {
  const open = unfinishedGames.value;
  return (
    <main class="home felt">
      <div class="home-tools">
        <Button icon={CHART} onClick={() => showSheet("records")}>
          Records
        </Button>
        <Button icon={GEAR} onClick={() => showSheet("settings")}>
          Settings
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
        <p>Match the suit or the rank. Eights are wild.</p>
      </header>
      <nav class="ways" aria-label="Ways to play">
        {open.map(({ code, summary }, at) => (
          <Way
            key={code}
            main={!at}
            icon={PLAY}
            name="Continue"
            line={summary}
            go={() => navigate(`r/${code}`)}
          />
        ))}
        <div class="way-pair">
          <Way
            main={!open.length}
            icon={ROBOT}
            name="Play the computer"
            line={setupSummary(setup.value)}
            go={playComputer}
          />
          <Button aria-label="Change the game" onClick={() => showSheet("newGame")}>
            Change
          </Button>
        </div>
        <Way
          icon={PEOPLE}
          name="Play with friends"
          line="One link, no accounts"
          go={() => showSheet("friends")}
        />
        <div class="way-pair even">
          <Way icon={CALENDAR} name="Daily" line="One deal for all" go={() => navigate("daily")} />
          <Way icon={BOOK} name="Learn" line="In two minutes" go={() => showSheet("learn")} />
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
