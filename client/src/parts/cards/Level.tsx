import { t } from "../../platform/language/words";
import { PowerBadge } from "./Badge";
import { cornerLetter, rankName } from "./french/names";
import { WILD, wildRank } from "./powers";
import "./level.css";

/** A seat's level in Countdown, and the rank that it makes wild. */
export function Level({ level }: { level: number }) {
  const rank = wildRank(level);
  return (
    <span
      class="level"
      role="img"
      aria-label={t("Level {level}, wild: {rank}", { level, rank: rankName(rank) })}
    >
      {t("Lv {level}", { context: "level, in very little room", level })}
      <PowerBadge power={WILD} />
      <span translate={false}>{cornerLetter(rank)}</span>
    </span>
  );
}
