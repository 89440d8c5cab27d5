import { useState } from "preact/hooks";
import { savedRules } from "../../platform/device/savedRules";
import { t } from "../../platform/language/words";
import type { Preset } from "../../types";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { CHECK } from "../controls/icons";
import { Sheet } from "../controls/Sheet";
import { StepRow } from "../controls/Step";
import { carriedTo } from "./edits";
import { GamePicture } from "./GamePicture";
import { FAMILIES_DIFFER, GAMES, gamesInOrder } from "./games";
import { type Game, gameOf, hasHouseRules, nameOf, sameGame } from "./houseRules";
import { GAME_NAMES } from "./names";
import { gameIn } from "./saved";
import "./editor.css";

interface Props {
  game: Game;
  onChange: (game: Game) => void;
}

/** The game on show, which leads to the list of games. */
export function GamePicker({ game, onChange }: Props) {
  const [open, setOpen] = useState(false);
  // Until a rule is changed, each choice starts from the same house rules: looking costs nothing.
  const [last, setLast] = useState<{ from: Game; to: Game; lost: boolean } | null>(null);
  const picked = last && sameGame(last.to, game) ? last : null;
  const from = edition(picked?.from ?? game);

  /** As long as the game on show, since the length may have changed since it was left. */
  function edition(other: Game): Game {
    return { ...other, rules: { ...other.rules, target: game.rules.target } };
  }
  function become(to: Game, lost: boolean) {
    setLast({ from, to, lost });
    setOpen(false);
    onChange({ preset: to.preset, rules: to.rules, rules_name: to.rules_name ?? null });
  }
  function pick(preset: Preset) {
    const { game: to, cardsSetAside } = carriedTo(preset, from);
    become(to, cardsSetAside);
  }
  const pickSaved = (to: Game) => become(to, hasHouseRules(from) && !from.rules_name);
  return (
    <div class="game-picker">
      <StepRow
        label={nameOf(game)}
        detail={hasHouseRules(game) || game.rules_name ? undefined : GAMES[game.preset].line}
        picture={<GamePicture game={game} />}
        onClick={() => setOpen(true)}
      />
      <div role="status">
        {picked?.lost && (
          <p class="rules-note">
            {game.rules_name
              ? t("Your house rules are set aside.")
              : t("This game has its own special cards, so yours are set aside.")}
            <Button onClick={() => become(from, false)}>{t("Undo")}</Button>
          </p>
        )}
      </div>
      {open && (
        <Sheet inner title={t("Choose a game")} onClose={() => setOpen(false)}>
          <GameList game={game} onPick={pick} onPickSaved={pickSaved} />
        </Sheet>
      )}
    </div>
  );
}

interface ListProps {
  game: Game;
  onPick: (preset: Preset) => void;
  onPickSaved: (game: Game) => void;
}

function GameList({ game, onPick, onPickSaved }: ListProps) {
  const listed = (variation?: true) => (
    <div class="game-list">
      {gamesInOrder()
        .filter((preset) => GAMES[preset].variation === variation)
        .map((preset) => (
          <Entry
            key={preset}
            game={gameOf(preset)}
            line={GAMES[preset].line}
            chosen={!game.rules_name && preset === game.preset}
            onClick={() => onPick(preset)}
          />
        ))}
    </div>
  );
  return (
    <>
      {savedRules.value.length > 0 && (
        <section class="game-list saved" aria-label={t("Your saved rules")}>
          {savedRules.value.map(gameIn).map((saved) => (
            <Entry
              key={saved.rules_name}
              game={saved}
              line={nameOf({ ...saved, rules_name: null })}
              chosen={saved.rules_name === game.rules_name}
              onClick={() => onPickSaved(saved)}
            />
          ))}
        </section>
      )}
      {listed()}
      <details class="more" open={GAMES[game.preset].variation}>
        <summary>{t("More ways to play")}</summary>
        {listed(true)}
      </details>
      <p class="muted">{FAMILIES_DIFFER}</p>
    </>
  );
}

function Entry(props: { game: Game; line: string; chosen: boolean; onClick: () => void }) {
  const { game, line, chosen, onClick } = props;
  return (
    <Button class="step" aria-current={chosen} onClick={onClick}>
      <GamePicture game={game} />
      <span class="step-words">
        <b>
          <bdi>{game.rules_name ?? GAME_NAMES[game.preset]}</bdi>
        </b>{" "}
        <small>{line}</small>
      </span>
      {chosen && <Icon path={CHECK} />}
    </Button>
  );
}
