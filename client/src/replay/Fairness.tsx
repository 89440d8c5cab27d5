import { game, room } from "../room/state";

/** At the foot of the results. */
export function Fairness() {
  return <a href={`r/${room.value?.code}/replay/${game.value?.round}`}>Replay</a>;
}
