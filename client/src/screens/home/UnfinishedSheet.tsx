import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls/Button";
import { CLOSE } from "../../parts/controls/icons";
import { Sheet } from "../../parts/controls/Sheet";
import { forgetGame, setAside, soloUnderWay } from "../../platform/device/openGame";
import { setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { dealNewGame, wanted } from "../../room/solo";
import { gameSummary } from "./summary";
import "../../parts/forms/recent.css";

/** Asks before a game against the computer is replaced, and leads back to those that were. */
export function UnfinishedSheet({ onClose }: { onClose: () => void }) {
  const games = [soloUnderWay.value ?? [], setAside.value].flat();
  useEffect(() => () => (wanted.value = null), []);
  const deal = (
    <Button kind="primary" onClick={() => dealNewGame(wanted.value ?? setup.value)}>
      {t("Start a new game")}
    </Button>
  );
  return (
    <Sheet title={t("Unfinished games")} onClose={onClose} footer={deal}>
      <div class="recent">
        {games.map((game) => (
          <div key={game.code}>
            <Button onClick={() => navigate(`r/${game.code}`)}>
              <b>{t("Continue")}</b>{" "}
              <small>
                {gameSummary(game)} · <bdi>{game.code}</bdi>
              </small>
            </Button>
            <Button
              kind="quiet"
              icon={CLOSE}
              aria-label={t("Forget table {code}", { code: game.code })}
              onClick={() => forgetGame(game.code)}
            />
          </div>
        ))}
      </div>
      <p class="muted">
        {t(
          "If you start a new game, the home screen keeps a way back to your last five unfinished ones.",
        )}
      </p>
    </Sheet>
  );
}
