// Turns each update into what is seen, heard and spoken, once.

import { showBubble } from "../../parts/board/bubbles";
import { fly } from "../../parts/board/flights";
import { cast, scene } from "../../parts/commentary/log";
import { isPenalty, narrate } from "../../parts/commentary/narration";
import { readScores, readTop } from "../../parts/commentary/readings";
import { playSound, type Sound } from "../../parts/commentary/sounds";
import { nextStep } from "../../parts/commentary/status";
import { cancelChoice, forgetChoice } from "../../parts/hand/choice";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import type { Event } from "../../protocol";
import { useHearer, you } from "../../room/current";

/** After a long gap, acting out every move would only be a blur. */
const MOST_ACTED = 12;

function soundOf(event: Event): Sound | null {
  if (event.e === "played") return event.wild ? "wild" : "play";
  if (event.e === "round_over")
    return you.value === null || event.winner === you.value ? "win" : "lose";
  if (event.e === "dealt" || event.e === "reshuffled") return "deal";
  if (event.e === "levelled") return "level";
  if (event.e === "last_card") return "lastCard";
  return event.e === "drew" ? "draw" : null;
}

function bubbleFor(event: Event, penalty: boolean): void {
  if (event.e === "passed") showBubble(event.seat, t("Passed"));
  if (event.e === "skipped") showBubble(event.seat, t("Skipped"));
  if (event.e === "levelled") showBubble(event.seat, t("Level {level}!", { level: event.level }));
  if (event.e === "drew" && penalty && event.count) showBubble(event.seat, `\u200e+${event.count}`);
}

function actOut(news: Event[]): void {
  fly(news, you.value);
  for (const sound of new Set(news.map(soundOf))) if (sound) playSound(sound);
  // A seat has one bubble, and a penalty says more than the skip that follows it.
  for (const [at, event] of [...news.entries()].reverse()) bubbleFor(event, isPenalty(news, at));
}

/** Call it above `Connected`, so that the first deal is not missed. */
export function useShow(): void {
  useHearer(() => {
    let shown: { step: number; round: number; paused: boolean } | null = null;
    return (message, news) => {
      if (message.t !== "update" || !scene.value) return;
      const { room, game } = scene.value;
      const { step, round, paused = false } = game;
      const advanced = step !== shown?.step || round !== shown.round;
      if (round !== shown?.round) cancelChoice();
      if (advanced) forgetChoice();
      if (news.length <= MOST_ACTED) actOut(news);
      const ended = news.some(({ e }) => e === "round_over");
      const prompt = (advanced && game.legal) || paused !== (shown?.paused ?? false);
      const lines = [
        !shown && !news.length && readTop(game),
        ...narrate(news, cast.value),
        (ended || !shown) && readScores(game, room.settings.rules, cast.value),
        prompt && nextStep(scene.value),
        prompt &&
          !paused &&
          game.legal?.call &&
          t("Before you play, call “Last card” with its button or L."),
      ];
      for (const line of lines) if (line) announce(line);
      if (advanced && game.legal && !game.drawn) playSound("turn");
      shown = { step, round, paused };
    };
  });
}
