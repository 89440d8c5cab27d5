// What only some games have to show and tell. It is fetched for those alone.
import { showBubble } from "../../parts/board/bubbles";
import { moveHands } from "../../parts/board/movingHands";
import { fates } from "../../parts/commentary/fates";
import { cast } from "../../parts/commentary/log";
import { reducedMotion } from "../../platform/device/appearance";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import type { Event, GameView } from "../../protocol";
import { seatName } from "../../room/current";

export function showMore(news: Event[], game: GameView): void {
  for (const event of news) {
    if (event.e === "round_over" && game.result) {
      for (const line of fates(game.result, cast.value)) announce(line);
    }
    if (event.e !== "swapped" && event.e !== "rotated") continue;
    if (!reducedMotion.value && !document.hidden) moveHands(event, game);
    if (event.e === "swapped") {
      showBubble(event.seat, `⇄ ${seatName(event.with)}`);
      showBubble(event.with, `⇄ ${seatName(event.seat)}`);
    } else {
      const seats = [...game.counts.keys()].filter((seat) => !game.out?.includes(seat));
      for (const seat of seats) showBubble(seat, t("New hand"));
    }
  }
}
