import { useEffect } from "preact/hooks";
import { PEOPLE, TROPHY } from "../../parts/controls/icons";
import { awaitRounds } from "../../parts/cups/calling";
import { OPEN_TABLE, OWN_CUP } from "../../parts/cups/words";
import { withGame } from "../../parts/rules/names";
import { unfinishedGames } from "../../platform/device/openGame";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { Invitations as Answer } from "../../protocol";
import { Way } from "./Way";

const ASK_EVERY_MS = 30_000;
const MOST_LISTED = 2;

/** The cups that the person is in, and what their circles have opened. */
export function Invitations() {
  const { answer, again } = useAnswer(() => get<Answer>("api/me/invitations"), "");
  useEffect(() => {
    const askIfShown = () => document.hidden || again();
    const timer = setInterval(askIfShown, ASK_EVERY_MS);
    document.addEventListener("visibilitychange", askIfShown);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", askIfShown);
    };
  }, []);
  useEffect(() => {
    for (const { kind, code } of answer?.invitations ?? []) if (kind === "cup") awaitRounds(code);
  }, [answer]);
  const offered = (answer?.invitations ?? []).filter(
    ({ code }) => !unfinishedGames.value.some((game) => game.code === code),
  );
  return (
    <>
      {offered.slice(0, MOST_LISTED).map(({ kind, code, name, circle, game }) => (
        <Way
          key={code}
          icon={kind === "cup" ? TROPHY : PEOPLE}
          name={name ?? OPEN_TABLE}
          line={withGame(game, circle ?? OWN_CUP)}
          go={() => navigate(`${kind === "cup" ? "cup" : "r"}/${code}`)}
        />
      ))}
    </>
  );
}
