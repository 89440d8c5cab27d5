import { useState } from "preact/hooks";
import { CircleList } from "../../parts/circles/CircleList";
import { NewCupSheet } from "../../parts/club/NewCupSheet";
import { Button } from "../../parts/controls/Button";
import { TROPHY } from "../../parts/controls/icons";
import { Page } from "../../parts/controls/Page";
import { CupList } from "../../parts/cups/CupList";
import { t } from "../../platform/language/words";

/** `/club`: play for more people than one table, and for longer than one evening. */
export function ClubScreen() {
  const [making, setMaking] = useState(false);
  return (
    <Page title={t("Club night")}>
      <section class="paper panel stack" aria-label={t("New cup")}>
        <p>
          {t(
            "A cup seats a class, an office or a club at as many tables as it needs, and keeps the score. Everybody joins by one link.",
          )}
        </p>
        <Button kind="primary" icon={TROPHY} onClick={() => setMaking(true)}>
          {t("New cup")}
        </Button>
      </section>
      <CupList />
      <CircleList />
      {making && <NewCupSheet onClose={() => setMaking(false)} />}
    </Page>
  );
}
