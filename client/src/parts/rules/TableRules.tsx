import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { RulesSummary } from "./RulesSummary";

/** The rules in plain words, with the clock. A game over days has its own words for that. */
export function TableRules({ room }: { room: RoomView }) {
  const { turn_seconds: n, slow } = room.settings;
  const clock = n
    ? t(
        "Turn clock: after {n, plural, one {# second} other {# seconds}}, your turn is played for you.",
        { n },
      )
    : t("No turn clock: take your time.");
  return (
    <>
      <RulesSummary room={room} />
      {!slow && <p class="muted">{clock}</p>}
    </>
  );
}
