import { computed, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Connected } from "../../parts/connection/Connected";
import { lazy } from "../../parts/controls/lazy";
import { Waiting } from "../../parts/controls/Page";
import { countFinishedGame } from "../../parts/records/count";
import { areUsual } from "../../parts/rules/usual";
import { playerFace, playerName } from "../../platform/device/identity";
import { isKept } from "../../platform/device/openGame";
import { nameAt, setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { get, type RequestFailed } from "../../platform/net/http";
import { isOfflineCode } from "../../platform/net/reach";
import { useAnswer } from "../../platform/net/useAnswer";
import type { RoomInfo } from "../../protocol";
import { alone, game, health, room, send, together } from "../../room/current";
import { useShow } from "../table/show";
import { Table } from "../table/Table";
import { remember } from "./remember";

const Doorstep = lazy(async () => (await import("./Doorstep")).Doorstep);
const FirstLook = lazy(async () => (await import("../../parts/rules/FirstLook")).FirstLook);
const Lobby = lazy(async () => (await import("../lobby/Lobby")).Lobby);
const Gathering = lazy(async () => (await import("../online/Gathering")).Gathering);
const Together = lazy(async () => (await import("../together/Together")).Together);
const SlowTable = lazy(async () => (await import("../away/SlowTable")).SlowTable);

const AtCupTable = lazy(async () => (await import("../../parts/cups/AtCupTable")).AtCupTable);

const cup = computed(() => room.value?.cup);
const isSlow = computed(() => !!room.value?.settings.slow);

export function RoomScreen({ code }: { code: string }) {
  const [named, setNamed] = useState(playerName.peek() !== "" || isOfflineCode(code));
  const { answer: invited } = useAnswer(async () => !named && isInvitation(code), code);
  useShow();
  if (!named && invited === undefined) return <Waiting>{t("Finding your table…")}</Waiting>;
  if (!named && invited) return <Doorstep code={code} onDone={() => setNamed(true)} />;
  return (
    <Connected code={code}>
      <Room />
      <UnfamiliarRules />
      {isSlow.value && <SlowTable />}
      {cup.value && <AtCupTable code={code} cup={cup.value} />}
    </Connected>
  );
}

/** Nobody is asked their name for a room of their own, nor for one that will turn them away. */
const isInvitation = (code: string): Promise<boolean> =>
  get<RoomInfo>(`api/rooms/${code}`).then(
    ({ yours }) => !yours,
    (failure: RequestFailed) => !isKept(code) && !["not_found", "forbidden"].includes(failure.code),
  );

/** At the first deal. A public table's turns are timed, so there it is while people gather. */
function UnfamiliarRules() {
  if (!room.value || !(game.value || room.value.kind === "public")) return null;
  const { settings, powers, seats } = room.value;
  return areUsual(powers) ? null : (
    <FirstLook game={settings} powers={powers} seats={seats.length} />
  );
}

function Room() {
  useSignalEffect(remember);
  useSignalEffect(countFinishedGame);
  usePaceOfSettings();
  useNameOfSeat();
  if (!room.value) return null;
  const Shown = together.value ? Together : Table;
  if (game.value) return <Shown room={room.value} game={game.value} />;
  if (room.value.kind === "public") return <Gathering room={room.value} />;
  if (room.value.cup) return null;
  return alone.value ? <Dealing /> : <Lobby />;
}

/** Alone against bots, a pace that is chosen in the settings applies at once. */
function usePaceOfSettings(): void {
  useEffect(() => {
    let known = setup.peek().botDelayMs;
    return setup.subscribe(({ botDelayMs }) => {
      if (botDelayMs !== known && alone.peek())
        send({ t: "configure", settings: { bot_delay_ms: botDelayMs } });
      known = botDelayMs;
    });
  }, []);
}

/** Round one device the owner is not "You", so they need a name, and have it before the deal. */
function useNameOfSeat(): void {
  const isNeeded = together.value && health.value === "live" && !playerName.value.trim();
  useLayoutEffect(() => {
    if (isNeeded) send({ t: "rename", name: nameAt(0, ""), face: playerFace.peek() || undefined });
  }, [isNeeded]);
}

function Dealing() {
  const live = health.value === "live";
  useEffect(() => {
    if (live) send({ t: "start" });
  }, [live]);
  return <Waiting>{t("Shuffling…")}</Waiting>;
}
