import { useSecondsLeft } from "../../parts/board/Clock";
import { whoPaused } from "../../parts/commentary/status";
import { Button } from "../../parts/controls/Button";
import { lazy } from "../../parts/controls/lazy";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import type { GameView, RoomView } from "../../protocol";
import { alone, send, together } from "../../room/current";
import { playOn } from "../../room/solo";
import { ReviewButton } from "../replay/ReviewButton";

const BetweenMatches = lazy(
  async () => (await import("../../parts/players/tableSheets")).BetweenMatches,
);
const ToStandings = lazy(async () => (await import("../../parts/cups/ToStandings")).ToStandings);
const RatingChange = lazy(async () => (await import("../../parts/online/Rating")).RatingChange);
const WatcherBar = lazy(async () => (await import("../../parts/players/WatcherBar")).WatcherBar);

function again({ kind }: RoomView, { phase }: GameView): string {
  if (phase === "round_over") return t("Next round");
  if (kind === "daily") return t("Try again");
  return ["solo", "together"].includes(kind) ? t("Play again") : t("Rematch");
}

/** The foot of the results: whom the next deal waits for, and the buttons that lead on. */
export function WayOn({ room, game }: { room: RoomView; game: GameView }) {
  const seconds = useSecondsLeft();
  const own = room.seats[together.value ? 0 : (room.you ?? -1)];
  const over = game.phase === "match_over";
  if (over && room.cup) {
    return (
      <div class="results-foot">
        {own && <ReviewButton room={room} round={game.round} />}
        <ToStandings />
      </div>
    );
  }
  const waitsForAll = over && room.settings.slow;
  const awaited = room.seats.flatMap((seat, at) =>
    seat && !seat.bot && (seat.connected || waitsForAll) && !seat.ready && at !== room.you
      ? [seat.name]
      : [],
  );
  const notes = [
    game.paused && whoPaused(room),
    (!own || own.ready) &&
      !together.value &&
      awaited.length > 0 &&
      t("Waiting for {names}.", { names: listed(awaited) }),
    seconds !== null && t("Next deal in {n} s.", { n: seconds }),
  ].filter(Boolean);
  return (
    <div class="results-foot">
      {room.kind === "public" && <RatingChange code={room.code} match={game.match} />}
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
      {over && <Button onClick={() => navigate("")}>{t("Home")}</Button>}
      {over && !alone.value && <BetweenMatches />}
      {own && <ReviewButton room={room} round={game.round} />}
      {own && game.paused && <Button onClick={() => send({ t: "resume" })}>{t("Resume")}</Button>}
      {own && (
        <Button kind="primary" aria-disabled={own.ready} onClick={playOn}>
          {own.ready ? `${t("Ready")} ✓` : again(room, game)}
        </Button>
      )}
      {!own && <WatcherBar />}
    </div>
  );
}
