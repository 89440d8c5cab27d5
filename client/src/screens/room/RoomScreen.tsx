import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Connected } from "../../parts/connection/Connected";
import { lazy } from "../../parts/controls/lazy";
import { Waiting } from "../../parts/controls/Page";
import { countFinishedGame } from "../../parts/records/count";
import { gameSummary } from "../../parts/rules/words";
import { playerName } from "../../platform/device/identity";
import { openGame, soloGame } from "../../platform/device/openGame";
import { route } from "../../platform/router";
import { dealAtOnce, game, health, room, send } from "../../room/current";
import { solo } from "../../room/solo";
import { useShow } from "../table/show";
import { Table } from "../table/Table";

const Doorstep = lazy(async () => (await import("./Doorstep")).Doorstep);
const Lobby = lazy(async () => (await import("../lobby/Lobby")).Lobby);

export function RoomScreen({ code }: { code: string }) {
  const introduced = useSignal(
    playerName.peek() !== "" || [openGame, soloGame].some((kept) => kept.peek()?.code === code),
  );
  useShow();
  if (!introduced.value) {
    return <Doorstep code={code} onDone={() => (introduced.value = true)} />;
  }
  return (
    <Connected code={code} dealAtOnce={route.peek().deal}>
      <Room />
    </Connected>
  );
}

function Room() {
  useSignalEffect(remember);
  useSignalEffect(countFinishedGame);
  if (!room.value) return null;
  if (game.value) return <Table room={room.value} game={game.value} />;
  const { settings } = room.value;
  return settings.daily || settings.lesson || dealAtOnce.value ? <Dealing /> : <Lobby />;
}

function Dealing() {
  const live = health.value === "live";
  useEffect(() => {
    if (live) send({ t: "start" });
  }, [live]);
  return <Waiting>Shuffling…</Waiting>;
}

function remember(): void {
  if (!room.value) return;
  const now = {
    code: room.value.code,
    summary: gameSummary(room.value),
    finished: game.value?.phase === "match_over" && room.value.settings.private,
  };
  for (const kept of solo.value ? [openGame, soloGame] : [openGame]) {
    if (JSON.stringify(now) !== JSON.stringify(kept.peek())) kept.value = now;
  }
}
