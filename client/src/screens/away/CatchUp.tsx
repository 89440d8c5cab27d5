import { movesInWords } from "../../parts/commentary/log";
import { Button } from "../../parts/controls/Button";
import { Sheet } from "../../parts/controls/Sheet";
import { wordsOf } from "../../parts/talk/words";
import { t } from "../../platform/language/words";
import type { GameView, HandoverView, RoomView } from "../../protocol";
import { events, game } from "../../room/current";
import { LastRound } from "./LastRound";
import { sinceLastMove } from "./missed";
import { matchEndedSince, type Seen, saidSince } from "./seen";
import "./away.css";

const MOST_LINES = 40;

const inWords = ({ name, bot, left }: HandoverView): string =>
  left
    ? t("{name} left, and the bot {bot} plays on in that seat.", { name, bot })
    : t("{name} took a seat.", { name });

/** The moves from an index on, and among them the comings and goings. */
function story(room: RoomView, { round }: GameView, from: number, seen: Seen): string[] {
  const lines: string[] = [];
  let at = from;
  for (const handover of room.handovers ?? []) {
    const until = handover.round === round ? handover.after : -1;
    const isOwn = handover.name === room.seats[room.you ?? -1]?.name;
    if (isOwn || (until < from && handover.number <= seen.handover)) continue;
    const next = Math.max(at, until);
    lines.push(...movesInWords(at, next), inWords(handover));
    at = next;
  }
  return [...lines, ...movesInWords(at)].slice(-MOST_LINES);
}

interface Props {
  room: RoomView;
  seen: Seen;
  onClose: () => void;
}

/** All that somebody who comes back to a game over days has missed. */
export function CatchUp({ room, seen, onClose }: Props) {
  const from = events.value.length - sinceLastMove(events.value, room.you ?? -1).length;
  const lastRound = from === 0 && room.last_round;
  const said = saidSince(seen);
  const go = (
    <Button kind="primary" autofocus onClick={onClose}>
      {game.value?.legal ? t("Make your move") : t("To the table")}
    </Button>
  );
  return (
    <Sheet title={t("Since your last move")} onClose={onClose} footer={go}>
      {matchEndedSince(seen) && typeof room.last_round?.match_winner !== "number" && (
        <h3>{t("The match that you were playing has ended.")}</h3>
      )}
      {lastRound && <LastRound room={room} result={lastRound} />}
      {said.length > 0 && (
        <ol class="missed" aria-label={t("What was said")}>
          {said.map((line, at) => (
            <li key={at}>
              <b>
                <bdi>{line.name}</bdi>
              </b>{" "}
              <bdi>{wordsOf(line)}</bdi>
            </li>
          ))}
        </ol>
      )}
      {game.value && (
        <ol class="missed">
          {story(room, game.value, from, seen).map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ol>
      )}
    </Sheet>
  );
}
