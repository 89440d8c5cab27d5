import type { Cast } from "../../parts/commentary/cast";
import { Button } from "../../parts/controls/Button";
import { sameSide } from "../../parts/rules/goal";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { Result, RoomView, Rules } from "../../protocol";
import { game } from "../../room/current";
import { Leftovers } from "../results/Leftovers";
import "../results/results.css";

function headline({ winner, match_winner }: Result, { names, you }: Cast, rules: Rules): string {
  const victor = match_winner ?? winner;
  if (victor === null) return t("Nobody won the last round.");
  const [name = "", won] = [names[victor], sameSide(rules, victor, you)];
  if (match_winner !== null) {
    return won ? t("You won the last match.") : t("{name} won the last match.", { name });
  }
  return won ? t("You won the last round.") : t("{name} won the last round.", { name });
}

/** The score sheet of the round before this one, or before this lobby. */
export function LastRound({ room, result }: { room: RoomView; result: Result }) {
  const names = result.names ?? [];
  // By name, as the seats may have changed since.
  const seat = names.indexOf(room.seats[room.you ?? -1]?.name ?? "");
  const cast = { names, you: seat < 0 ? null : seat };
  const scores = room.last_scores ?? game.value?.scores ?? [];
  const phase = result.match_winner === null ? "round_over" : "match_over";
  const ending = { rules: room.settings.rules, game: { scores, phase }, result, cast } as const;
  const round = game.value && game.value.round - 1;
  return (
    <>
      <h3>{headline(result, cast, ending.rules)}</h3>
      <Leftovers room={{ ...room, seats: [] }} ending={ending} />
      {round && (
        <Button onClick={() => navigate(`r/${room.code}/replay/${round}?seat=${cast.you ?? 0}`)}>
          {t("Watch the replay")}
        </Button>
      )}
    </>
  );
}
