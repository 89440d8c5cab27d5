import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lazy } from "../app/lazy";
import { playerName } from "../device/identity";
import { openGame, soloGame } from "../device/openGame";
import { countFinishedGame } from "../records/count";
import { gameSummary } from "../rules/words";
import { useShow } from "../table/show";
import { Table } from "../table/Table";
import { Waiting } from "../ui/Page";
import { Connected } from "./Connected";
import { health, send } from "./connection";
import { dealAtOnce } from "./open";
import { solo } from "./solo";
import { game, room } from "./state";

const Doorstep = lazy(async () => (await import("../friends/Doorstep")).Doorstep);
const Lobby = lazy(async () => (await import("../friends/Lobby")).Lobby);

export function RoomScreen({ code }: { code: string }) {
  const introduced = useSignal(
    playerName.peek() !== "" || [openGame, soloGame].some((kept) => kept.peek()?.code === code),
  );
  useShow();
  if (!introduced.value) {
    return <Doorstep code={code} onDone={() => (introduced.value = true)} />;
  }
  return (
    <Connected code={code}>
      <Room />
    </Connected>
  );
}

function Room() {
  useSignalEffect(remember);
  useSignalEffect(countFinishedGame);
  if (!room.value) return null;
  if (game.value) return <Table room={room.value} game={game.value} />;
  const { code, settings } = room.value;
  return settings.daily || settings.lesson || dealAtOnce.value === code ? <Dealing /> : <Lobby />;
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
  if (game.value) dealAtOnce.value = null;
  const now = {
    code: room.value.code,
    summary: gameSummary(room.value),
    finished: game.value?.phase === "match_over" && room.value.settings.private,
  };
  for (const kept of solo.value ? [openGame, soloGame] : [openGame]) {
    if (JSON.stringify(now) !== JSON.stringify(kept.peek())) kept.value = now;
  }
}
