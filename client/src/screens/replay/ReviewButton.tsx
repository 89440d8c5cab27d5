import { Button } from "../../parts/controls/Button";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { alone, game, room } from "../../room/current";

/** Among the results. Among friends it opens aside, so that nobody is left waiting at the table. */
export function ReviewButton() {
  const path = `r/${room.value?.code}/review/${game.value?.round}?seat=${room.value?.you}`;
  if (alone.value) return <Button onClick={() => navigate(path)}>{t("Review")}</Button>;
  return (
    <a class="button" href={path} target="_blank" rel="noopener">
      {t("Review")}
    </a>
  );
}
