// Turns each update into what is seen, heard and spoken, once.

import { showBubble } from "../../parts/board/bubbles";
import { fly } from "../../parts/board/flights";
import { isEight } from "../../parts/cards/cards";
import { narrate, readTop } from "../../parts/commentary/narration";
import { playSound, type Sound } from "../../parts/commentary/sounds";
import { nextStep } from "../../parts/commentary/status";
import { cancelChoice, forgetChoice } from "../../parts/hand/choice";
import { showHint } from "../../parts/hand/hint";
import { announce } from "../../platform/notices/notices";
import type { Event, Message } from "../../protocol";
import { useHearer, you } from "../../room/current";

/** After a long gap, acting out every move would only be a blur. */
const MOST_ACTED = 12;

function soundOf(event: Event): Sound | null {
  if (event.e === "played") return isEight(event.card) ? "eight" : "play";
  if (event.e === "round_over")
    return you.value === null || event.winner === you.value ? "win" : "lose";
  if (event.e === "dealt" || event.e === "reshuffled") return "deal";
  if (event.e === "last_card") return "lastCard";
  return event.e === "drew" ? "draw" : null;
}

function bubbleFor(event: Event): void {
  if (event.e === "passed") showBubble(event.seat, "Passed");
  if (event.e === "skipped") showBubble(event.seat, "Skipped");
  if (event.e === "drew" && event.penalty) showBubble(event.seat, `+${event.count}`);
}

function actOut(news: Event[]): void {
  fly(news, you.value);
  for (const sound of new Set(news.map(soundOf))) if (sound) playSound(sound);
  // A seat has one bubble, and a penalty says more than the skip that follows it.
  for (const event of news.toReversed()) bubbleFor(event);
}

/** Call it above `Connected`, so that the first deal is not missed. */
export function useShow(): void {
  useHearer(() => {
    let shown: { step: number; round: number; paused: boolean } | null = null;
    return (message: Message, news) => {
      if (message.t === "hint") showHint(message);
      if (message.t !== "update" || !message.game) return;
      const { game } = message;
      const { step, round, paused = false } = game;
      const advanced = step !== shown?.step || round !== shown.round;
      if (round !== shown?.round) cancelChoice();
      if (advanced) forgetChoice();
      if (news.length <= MOST_ACTED) actOut(news);
      if (!shown && !news.length) announce(readTop(game));
      for (const line of news.map((event) => narrate(event))) if (line) announce(line);
      if ((advanced && game.legal) || paused !== (shown?.paused ?? false)) announce(nextStep(game));
      if (advanced && game.legal && !game.drawn) playSound("turn");
      shown = { step, round, paused };
    };
  });
}
