// What a game over days adds to its table.
import { PushOffer } from "../../parts/slow/PushOffer";
import { game, room, you } from "../../room/current";
import { CatchUp } from "./CatchUp";
import { useReturn } from "./seen";

export function SlowTable() {
  const lastSeen = useReturn();
  if (!room.value || you.value === null) return null;
  return (
    <>
      {lastSeen.value && (
        <CatchUp room={room.value} seen={lastSeen.value} onClose={() => (lastSeen.value = null)} />
      )}
      {game.value && <PushOffer />}
    </>
  );
}
