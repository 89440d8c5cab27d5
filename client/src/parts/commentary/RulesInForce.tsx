import type { RoomView } from "../../protocol";
import { Reading, RulesSummary } from "../rules/RulesSummary";

export function RulesInForce({ room }: { room: RoomView }) {
  return (
    <>
      <RulesSummary room={room} />
      <Reading game={room.settings} />
    </>
  );
}
