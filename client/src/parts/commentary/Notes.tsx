import { useSignal } from "@preact/signals";
import { t } from "../../platform/language/words";
import type { GameView, RoomView } from "../../protocol";
import { Card } from "../cards/Card";
import { isJoker } from "../cards/cards";
import { powerOf, worth } from "../cards/powers";
import { lazy } from "../controls/lazy";
import { lowestWins, targetOf } from "../rules/goal";
import { latestMoves } from "./log";
import "./notes.css";

const Standings = lazy(async () => (await import("./Standings")).Standings);
const RulesInForce = lazy(async () => (await import("./RulesInForce")).RulesInForce);

const LOGGED_MOVES = 6;
const EXAMPLES = ["KS", "7D", "AC"];

interface Props {
  room: RoomView;
  game: GameView;
  /** Whether the rules wait for a tap. Their words are fetched only when they are shown. */
  folded?: boolean;
}

/** The scores, the latest moves, what cards cost and the rules in force. */
export function Notes({ room, game, folded = false }: Props) {
  const open = useSignal(!folded);
  const { rules } = room.settings;
  const seats = game.scores.length;
  return (
    <div class="notes">
      {(game.levels || targetOf(rules, seats)) && (
        <section>
          <Standings room={room} game={game} />
        </section>
      )}
      <section>
        <h2>{t("Latest moves")}</h2>
        <ol class="move-log">
          {latestMoves(LOGGED_MOVES).map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ol>
      </section>
      {!game.levels && rules.scoring !== "places" && <Points room={room} />}
      <section>
        <details
          open={open.value}
          onToggle={({ currentTarget }) => (open.value = currentTarget.open)}
        >
          <summary>{room.kind === "lesson" ? t("In a real game") : t("Rules in force")}</summary>
          {open.value && <RulesInForce room={room} />}
        </details>
      </section>
    </div>
  );
}

/** A card for each entry of the table that has a worth of its own, then some that have not. */
function Points({ room: { powers, settings } }: { room: RoomView }) {
  const special = Object.keys(powers)
    .map((key) => key.padEnd(2, isJoker(key) ? "R" : "H"))
    .filter((card) => isJoker(card) || worth(card, powers) !== worth(card, null));
  return (
    <section>
      <h2>{t("Points")}</h2>
      <div class="legend">
        {[...new Set([...special, ...EXAMPLES])].map((card) => (
          <p key={card}>
            <Card card={card} power={powerOf(card, powers)} named compact />{" "}
            <b>{worth(card, powers)}</b>
          </p>
        ))}
      </div>
      <p class="muted">
        {t("Other cards are worth their number, and pictures 10.")}{" "}
        {lowestWins(settings.rules)
          ? t("What you still hold counts against you.")
          : !settings.rules.partners && t("The winner scores what the others still hold.")}
      </p>
    </section>
  );
}
