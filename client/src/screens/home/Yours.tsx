// What the home screen has for somebody who has been here before.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { PLAY } from "../../parts/controls/icons";
import { lazy } from "../../parts/controls/lazy";
import { useTitle } from "../../parts/controls/Page";
import { Sheet } from "../../parts/controls/Sheet";
import { company } from "../../parts/records/company";
import { mostPressing, stateOf, timeLeft, waitsForYou } from "../../parts/records/openGames";
import { gameName } from "../../parts/rules/names";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { decline, wasDeclined } from "../../platform/profile/declined";
import { profile, syncSoon } from "../../platform/profile/sync";
import { navigate } from "../../platform/router";
import type { DailyHistory, Games, OpenGame } from "../../protocol";
import { Invitations } from "./Invitations";
import { dailyLine, yourMoves } from "./standing";
import { Way } from "./Way";
import "./yours.css";

const PhraseOffer = lazy(async () => (await import("../../parts/transfer/Phrase")).PhraseOffer);

const ASK_EVERY_MS = 60_000;
const WORTH_KEEPING = { games: 10, streak: 3 };

function aboutDaily({ today, streak: n, results }: DailyHistory): string | null {
  const own = results.find(({ date }) => date === today);
  if (own?.ranked === "playing") return t("Finish today’s");
  if (own?.solved) return t("Won · streak {n}", { n });
  if (n) return t("To play · streak {n}", { n });
  return own?.ranked ? t("Played today") : null;
}

/** Against the computer it is always the person's move, and Continue has those games. */
const isAlone = (kind: string) => ["solo", "together", "daily"].includes(kind);

/** With no answer the screen stays as it is. */
function useNews() {
  const news = useSignal<{ open: OpenGame[]; dailies: DailyHistory } | null>(null);
  useEffect(() => {
    const ask = () =>
      Promise.all([get<Games>("api/me/games?limit=1"), get<DailyHistory>("api/me/dailies")]).then(
        ([{ open }, dailies]) => (news.value = { open, dailies }),
        () => {},
      );
    const askIfWaiting = () => news.peek()?.open.some(({ kind }) => !isAlone(kind)) && ask();
    const askIfShown = () => document.hidden || ask();
    const timer = setInterval(askIfWaiting, ASK_EVERY_MS);
    document.addEventListener("visibilitychange", askIfShown);
    ask();
    syncSoon();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", askIfShown);
    };
  }, []);
  return news.value;
}

export function Yours() {
  const news = useNews();
  const due = (news?.open ?? []).filter((game) => waitsForYou(game) && !isAlone(game.kind));
  const listed = mostPressing(due);
  const moves = due.filter(({ your_turn }) => your_turn).length;
  useTitle(moves ? t("({n}) Your move", { n: moves }) : null);
  useLayoutEffect(() => {
    dailyLine.value = news && aboutDaily(news.dailies);
    yourMoves.value = listed.map(({ code }) => code);
  }, [news]);
  const n = (news?.open ?? []).filter((game) => game.slow || due.includes(game)).length;
  return (
    <>
      {listed.map((game, at) => (
        <Way
          key={game.code}
          main={!at}
          icon={PLAY}
          name={stateOf(game)}
          line={[timeLeft(game), gameName(game.game), company(game.players)]
            .filter(Boolean)
            .join(" · ")}
          go={() => navigate(`r/${game.code}`)}
        />
      ))}
      <Invitations />
      {n > listed.length && (
        <Button kind="quiet" class="yours-more" onClick={() => navigate("history")}>
          {t("All your open games")}
        </Button>
      )}
      <Safeguard streak={news?.dailies.streak ?? 0} />
    </>
  );
}

/** Offers a recovery phrase once there is something to lose, until the person has answered. */
function Safeguard({ streak }: { streak: number }) {
  const open = useSignal(false);
  if (open.value) {
    return (
      <Sheet title={t("Recovery phrase")} onClose={() => (open.value = false)}>
        <PhraseOffer />
      </Sheet>
    );
  }
  const own = profile.value;
  if (!own || own.has_phrase || wasDeclined("phrase")) return null;
  const games = Math.max(own.games, own.records);
  if (games < WORTH_KEEPING.games && streak < WORTH_KEEPING.streak) return null;
  function accept() {
    decline("phrase");
    open.value = true;
  }
  return (
    <div class="yours-offer">
      <p>{t("Keep your games safe, in case this device is lost.")}</p>
      <Button onClick={accept}>{t("Show me how")}</Button>
      <Button kind="quiet" onClick={() => decline("phrase")}>
        {t("Not now")}
      </Button>
    </div>
  );
}
