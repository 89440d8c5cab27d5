import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import { Level } from "../cards/Level";
import { goal, targetOf } from "../rules/goal";
import { SideSign } from "../rules/Side";
import { labelOf } from "./cast";
import { cast } from "./log";
import { bestFirst } from "./ranking";
import "./standings.css";

/** How the match stands, best first, each with a bar that fills as its end comes nearer. */
export function Standings({ room, game }: { room: RoomView; game: GameView }) {
  const { rules } = room.settings;
  const { scores, levels } = game;
  const target = targetOf(rules, scores.length) ?? Math.max(1, ...scores);
  return (
    <>
      <h2>{goal(rules, scores.length)}</h2>
      {bestFirst(game, rules).map((seat) => {
        const [score = 0, level, n] = [scores[seat], levels?.[seat], room.tally[seat]];
        const share = level
          ? 1 - level / (rules.countdown ?? level)
          : Math.max(0, Math.min(score / target, 1));
        return (
          <p key={seat} class="standing" style={{ "--share": `${100 * share}%` }}>
            <bdi>{labelOf(cast.value, seat)}</bdi>
            {rules.partners && <SideSign seat={seat} named />}
            {rules.scoring === "knockout" && game.out?.includes(seat) && (
              <small>{t("Out", { context: "of the game" })}</small>
            )}
            {!!n && <small>{t("{n, plural, one {# win} other {# wins}}", { n })}</small>}{" "}
            <b>{level ? <Level level={level} /> : score}</b>
          </p>
        );
      })}
    </>
  );
}
