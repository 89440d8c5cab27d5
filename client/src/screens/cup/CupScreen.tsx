import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { TV } from "../../parts/controls/companyIcons";
import { Icon } from "../../parts/controls/Icon";
import { SHARE } from "../../parts/controls/icons";
import { LanguageSwitch } from "../../parts/controls/LanguageSwitch";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { isIn, useCall, useCallAfterwards } from "../../parts/cups/calling";
import { type Followed, ownTable, useCup } from "../../parts/cups/useCup";
import { playerCount, stageOf } from "../../parts/cups/words";
import { NameForm } from "../../parts/forms/forms";
import { FirstLook } from "../../parts/rules/FirstLook";
import { goal } from "../../parts/rules/goal";
import { nameOf } from "../../parts/rules/houseRules";
import { areUsual } from "../../parts/rules/usual";
import { playerName } from "../../platform/device/identity";
import { t } from "../../platform/language/words";
import { refusalInWords } from "../../platform/net/refusals";
import { share } from "../../platform/notices/share";
import { navigate } from "../../platform/router";
import type { CupView } from "../../protocol";
import { useStayingAwake } from "../tv/screen";
import { JoinCard } from "./JoinCard";
import { NextRound, PlayerSheet } from "./organising";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { StillPlaying } from "./StillPlaying";
import "./cup.css";

interface Props {
  cup: CupView;
  act: Followed["act"];
}

/** `/cup/CODE`: the way in, the standings, and for the organiser the controls. */
export function CupScreen({ code }: { code: string }) {
  const [whole, setWhole] = useState(false);
  const [chosen, choose] = useState<number | null>(null);
  const followed = useCup(code, whole);
  const { answer: cup, failure, act } = followed;
  useCall(cup);
  useCallAfterwards(code);
  useEffect(() => {
    if (cup?.organising) setWhole(true);
  }, [cup?.organising]);
  if (!cup) return <Unanswered title={t("Cup")} asked={followed} />;

  const player = cup.organising && cup.standings.find(({ id }) => id === chosen);
  const invitesFirst = cup.organising && !cup.round;
  return (
    <Page title={cup.name} tools={cup.you === null && !cup.organising && <LanguageSwitch />}>
      {failure && (
        <p class="paper panel problem" role="alert">
          {failure.message}
        </p>
      )}
      {invitesFirst && <Invite cup={cup} />}
      <section class="paper panel stack" aria-label={stageOf(cup)}>
        <div>
          <h2 aria-live="polite">{stageOf(cup)}</h2>
          <p class="muted">
            {playerCount(cup.players)} · {nameOf(cup)}
            {cup.rules.target !== null && ` · ${goal(cup.rules, cup.seats)}`}
          </p>
        </div>
        {cup.phase === "over" && <Podium cup={cup} />}
        {cup.organising && <NextRound cup={cup} act={act} />}
        {cup.phase !== "over" && <OwnPlace cup={cup} act={act} />}
      </section>
      {cup.playing > 0 && <StillPlaying cup={cup} act={act} />}
      {cup.players > 0 && (
        <Standings cup={cup} showAll={() => setWhole(true)} choose={cup.organising && choose} />
      )}
      {!invitesFirst && cup.phase !== "over" && <Invite cup={cup} />}
      <More cup={cup} act={act} />
      {/* At the table the clock would run while they read. */}
      {isIn(cup) && cup.phase !== "over" && !areUsual(cup.powers) && (
        <FirstLook game={cup} powers={cup.powers} seats={cup.seats} />
      )}
      {player && <PlayerSheet cup={cup} player={player} act={act} onClose={() => choose(null)} />}
    </Page>
  );
}

function OwnPlace({ cup, act }: Props) {
  const table = ownTable(cup);
  const form = (
    <NameForm
      inline={cup.organising}
      action={t("Join the cup")}
      onNamed={() => act("POST", "/players", { name: playerName.peek() })}
    />
  );
  if (cup.removed) {
    return <p role="status">{refusalInWords({ code: "forbidden", cause: "cup_removed" })}</p>;
  }
  if (!isIn(cup)) {
    if (!cup.organising) return form;
    return (
      <details class="more">
        <summary>{t("Play as well")}</summary>
        {form}
      </details>
    );
  }
  if (table) {
    return (
      <Button kind="primary" onClick={() => navigate(`r/${table.code}`)}>
        {t("Go to your table")}
      </Button>
    );
  }
  return <Waiting cup={cup} />;
}

function Waiting({ cup }: { cup: CupView }) {
  useStayingAwake(); // A phone that has locked itself would miss the round.
  const name = cup.standings.find(({ id }) => id === cup.you)?.name ?? "";
  return (
    <p role="status">
      {t("You are in, as {name}.", { name })}{" "}
      {cup.round < cup.rounds &&
        t("Keep this page open: it takes you to your table when the next round starts.")}
    </p>
  );
}

function Invite({ cup }: { cup: CupView }) {
  return (
    <section class="paper panel stack" aria-label={t("Invite")}>
      <JoinCard cup={cup} />
      <Button icon={SHARE} onClick={() => share(cup.url, t("Link copied."))}>
        {t("Share the link")}
      </Button>
    </section>
  );
}

function More({ cup, act }: Props) {
  return (
    <div class="cup-more">
      <a class="button" href={`cup/${cup.code}/tv`} target="_blank" rel="noopener">
        <Icon path={TV} />
        {t("Projector view")}
      </a>
      {cup.round > 0 && (
        <a class="button" href={`api/cups/${cup.code}/results.csv`} download>
          {t("Download the results")}
        </a>
      )}
      {isIn(cup) && cup.phase !== "over" && !ownTable(cup) && (
        <Button onClick={() => act("DELETE", "/players/me")}>{t("Leave the cup")}</Button>
      )}
    </div>
  );
}
