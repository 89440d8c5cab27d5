import { Choice } from "../../parts/controls/fields";
import { games, statistics } from "../../parts/records/records";
import { LADDER } from "../../parts/rules/ladder";
import { LEVELS } from "../../parts/rules/levels";
import { t } from "../../platform/language/words";
import { LEVEL_ORDER, type Level } from "../../types";

/** The six levels, with how the chosen one plays and the person's record against it. */
export function LevelChoice({
  value,
  onChange,
}: {
  value: Level;
  onChange: (level: Level) => void;
}) {
  const { played, wins } = statistics(games.value.filter((game) => game.level === value));
  return (
    <div class="ladder">
      <Choice
        label={t("Difficulty")}
        value={value}
        options={LEVEL_ORDER.map((value) => ({ value, label: LEVELS[value].name }))}
        onChange={onChange}
      />
      <p class="muted" role="status">
        {LADDER[value]} {played > 0 && <b>{t("Won {wins} of {played}", { wins, played })}</b>}
      </p>
    </div>
  );
}
