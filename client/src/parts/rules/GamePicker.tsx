import { useState } from "preact/hooks";
import { listed } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { Preset } from "../../types";
import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import { FAMILIES_DIFFER, GAMES, gamesInOrder } from "./games";
import { carriedTo, type Game, gameOf, houseRules } from "./houseRules";
import { OPTIONS, type Option } from "./options";

interface Props {
  game: Game;
  onChange: (game: Game) => void;
}

const spelled = (game: Game) => JSON.stringify([game.preset, houseRules(game)]);

/** The games by name. House rules come along, and it says so. */
export function GamePicker({ game, onChange }: Props) {
  // Until a rule is changed, each choice starts from the same house rules: looking costs nothing.
  const [last, setLast] = useState<{ from: Game; to: string } | null>(null);
  const from = last?.to === spelled(game) ? last.from : game;
  function become(next: Game) {
    setLast({ from, to: spelled(next) });
    onChange(next);
  }
  const pick = (preset: Preset) => become(carriedTo(preset, from).game);
  const kept = (Object.keys(houseRules(game)) as Option[]).map((option) => OPTIONS[option].label);
  const cleared = spelled(carriedTo(game.preset, from).game) !== spelled(game);
  return (
    <>
      <Choice
        label={t("Rules")}
        value={game.preset}
        options={gamesInOrder().map((value) => ({
          value,
          label: GAMES[value].name,
          detail: GAMES[value].line,
        }))}
        onChange={pick}
      />
      <p class="muted">{FAMILIES_DIFFER}</p>
      <div class="rules-notes" role="status">
        {kept.length > 0 && (
          <p>
            {t("Your house rules: {rules}.", { rules: listed(kept) })}
            <Button onClick={() => become(gameOf(game.preset, { target: game.rules.target }))}>
              {t("Play without them")}
            </Button>
          </p>
        )}
        {(cleared || carriedTo(game.preset, from).cardsSetAside) && (
          <p>
            {cleared
              ? t("Your house rules are set aside.")
              : t("This game has its own special cards, so yours are set aside.")}
            <Button onClick={() => become(from)}>{t("Undo")}</Button>
          </p>
        )}
      </div>
    </>
  );
}
