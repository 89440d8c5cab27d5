// Turns each update into what is seen, heard and spoken, once.

import { showBubble } from "../../parts/board/bubbles";
import { fly } from "../../parts/board/flights";
import "../../parts/cards/onTable";
import { cast, newsInWords, scene } from "../../parts/commentary/log";
import { more, whenTableIsReady } from "../../parts/commentary/more";
import { isPenalty } from "../../parts/commentary/narration";
import { readScores, readTop } from "../../parts/commentary/readings";
import { playSound, type Sound } from "../../parts/commentary/sounds";
import { nextStep } from "../../parts/commentary/status";
import { cancelChoice, forgetChoice } from "../../parts/hand/choice";
import { sameSide } from "../../parts/rules/goal";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import type { Event, Rules } from "../../protocol";
import { useHearer, you } from "../../room/current";

/** After a long gap, acting out every move would only be a blur. */
const MOST_ACTED = 12;

const movesHands = ({ e }: Event) => e === "swapped" || e === "rotated";

function soundOf(event: Event, rules: Rules): Sound | null {
  if (event.e === "played") return event.wild ? "wild" : "play";
  if (event.e === "round_over")
    return you.value === null || sameSide(rules, event.winner, you.value) ? "win" : "lose";
  if (event.e === "dealt" || event.e === "reshuffled" || movesHands(event)) return "deal";
  if (event.e === "levelled" || event.e === "went_out") return "level";
  if (event.e === "last_card") return "lastCard";
  return event.e === "drew" ? "draw" : null;
}

function bubbleFor(event: Event, penalty: boolean): void {
  if (event.e === "passed") showBubble(event.seat, t("Passed"));
  if ((event.e === "skipped" || event.e === "levelled") && more.value) {
    showBubble(event.seat, more.value.bubble(event));
  }
  if (event.e === "drew" && penalty && event.count) showBubble(event.seat, `\u200e+${event.count}`);
}

function actOut(news: Event[], rules: Rules): void {
  fly(news, you.value);
  for (const sound of new Set(news.map((event) => soundOf(event, rules))))
    if (sound) playSound(sound);
  // A seat has one bubble, and a penalty says more than the skip that follows it.
  for (const [at, event] of [...news.entries()].reverse()) bubbleFor(event, isPenalty(news, at));
}

/** Call it above `Connected`, so that the first deal is not missed. */
export function useShow(): void {
  useHearer(() => {
    let shown: { step: number; round: number; paused: boolean } | null = null;
    return (message, brought) => {
      if (message.t !== "update" || !scene.value) return;
      const { room, game } = scene.value;
      // Practice is dealt with all the moves that led up to it, and those are no news.
      const news = room.kind === "practice" && brought[0]?.e === "dealt" ? [] : brought;
      const { step, round, paused = false } = game;
      const advanced = step !== shown?.step || round !== shown.round;
      if (round !== shown?.round) cancelChoice();
      if (advanced) forgetChoice();
      if (news.length <= MOST_ACTED) actOut(news, room.settings.rules);
      const ended = news.some(({ e }) => e === "round_over");
      const prompt = (advanced && game.legal) || paused !== (shown?.paused ?? false);
      const [first, dealt, now] = [!shown, round !== shown?.round, scene.value];
      const lines = () => [
        dealt && !news.length && readTop(game),
        ...newsInWords(news),
        (ended || first) && readScores(game, room.settings.rules, cast.value),
        prompt && nextStep(now),
        prompt && !paused && game.legal?.call && more.value?.CALL_FIRST,
      ];
      whenTableIsReady(() => {
        for (const line of lines()) if (line) announce(line);
      });
      if (news.some(movesHands) || (ended && room.settings.rules.scoring === "knockout")) {
        const acted = news.slice(-MOST_ACTED);
        import("./showMore").then(({ showMore }) => showMore(acted, game), console.warn);
      }
      if (advanced && game.legal && !game.drawn) playSound("turn");
      shown = { step, round, paused };
    };
  });
}
