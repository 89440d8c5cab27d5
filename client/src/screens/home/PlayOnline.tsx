import { Button } from "../../parts/controls/Button";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { site } from "../../platform/site";
import { Way } from "./Way";

const GLOBE = "M12 2.5a9.5 9.5 0 1 0 .01 0M2.5 12h19M12 2.5c-6 5-6 14 0 19 6-5 6-14 0-19";

export function PlayOnline() {
  const n = site.value?.playing ?? 0;
  return (
    <div class="way-pair">
      <Way
        icon={GLOBE}
        name={t("Play online")}
        line={
          n
            ? t("{n, plural, one {# person is playing} other {# people are playing}}", { n })
            : t("People or bots")
        }
        go={() => navigate("online?play")}
      />
      <Button aria-label={t("More ways to play online")} onClick={() => navigate("online")}>
        {t("More")}
      </Button>
    </div>
  );
}
