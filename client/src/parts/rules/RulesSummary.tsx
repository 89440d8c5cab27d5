import { language } from "../../platform/language/language";
import { t } from "../../platform/language/words";
import type { RoomView } from "../../protocol";
import { type Game, hasHouseRules, type PowerMap } from "./houseRules";
import { codeOf } from "./link";
import { SpecialCards } from "./SpecialCards";
import { inForce } from "./sentences";
import "./summary.css";

interface Props {
  game: Game;
  powers: PowerMap;
  seats?: number;
}

export function RulesInForce({ game: { rules }, powers, seats }: Props) {
  return (
    <div>
      <SpecialCards rules={rules} powers={powers} seats={seats} />
      <ul class="rules-summary">
        {inForce(rules, powers, seats).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function RulesSummary({ room: { settings, powers = {}, seats } }: { room: RoomView }) {
  return <RulesInForce game={settings} powers={powers} seats={seats.length} />;
}

const queryFor = (game: Game) => `?lang=${language}&rules=${codeOf(game, game.rules_name ?? "")}`;

/** The page for these rules. The general one is about Classic, and has more to show of it. */
export const howToPlay = (game: Game): string =>
  game.preset === "classic" && !hasHouseRules(game)
    ? "how-to-play"
    : `how-to-play${queryFor(game)}`;

/** How to play and the guide, for these very rules. They open beside the table, not in its place. */
export function Reading({ game }: { game: Game }) {
  const query = queryFor(game);
  return (
    <p class="rules-reading">
      <a href={`how-to-play${query}`} target="_blank" rel="noopener">
        {t("How to play")}
      </a>
      <a href={`guide${query}`} target="_blank" rel="noopener">
        {t("Guide to print")}
      </a>
    </p>
  );
}
