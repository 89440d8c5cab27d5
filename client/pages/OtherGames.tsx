import { useContext } from "preact/hooks";
import { FAMILIES_DIFFER, GAMES, gamesInOrder } from "../src/parts/rules/games";
import { gameOf } from "../src/parts/rules/houseRules";
import { codeOf } from "../src/parts/rules/link";
import { GAME_NAMES } from "../src/parts/rules/names";
import { RulesInForce } from "../src/parts/rules/RulesSummary";
import { t } from "../src/platform/language/words";
import { Place } from "./subject";

/** The games that have a table of powers of their own. Each opens with no script. */
export function OtherGames() {
  const { base, query } = useContext(Place);
  const games = gamesInOrder().map((preset) => gameOf(preset));
  return (
    <>
      <p>{FAMILIES_DIFFER}</p>
      {games.map(
        (game) =>
          game.rules.powers && (
            <details key={game.preset} id={game.preset} class="other-game">
              <summary>
                <b>{GAME_NAMES[game.preset]}</b> {GAMES[game.preset].line}
              </summary>
              <RulesInForce game={game} powers={game.rules.powers} />
              <div class="row needs-script">
                <a class="button" href={`${base}rules/${codeOf(game)}`}>
                  {t("Play", { context: "a link to the game" })}
                </a>
                <a class="button" href={`${base}guide${query}&rules=${codeOf(game)}`}>
                  {t("Guide to print")}
                </a>
              </div>
            </details>
          ),
      )}
    </>
  );
}
