import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { RoundAccuracy } from "../../protocol";
import { rollingMean, WINDOW } from "./form";
import { LineChart } from "./LineChart";

export function AccuracyChart({ rounds }: { rounds: RoundAccuracy[] }) {
  const shares = rounds.map(({ accuracy }) => accuracy / 100);
  const trend = rollingMean(shares);
  const summary = t("Over your last {n, plural, one {# round} other {# rounds}} it was {mean}.", {
    n: Math.min(WINDOW, rounds.length),
    mean: Math.round(100 * (trend.at(-1) ?? 0)),
  });
  return (
    <section class="paper panel stack" aria-label={t("Accuracy")}>
      <h2>{t("Accuracy")}</h2>
      <p>
        {t("How well you chose, from 0 to 100, whatever the cards did.")} {summary}
      </p>
      {rounds.length > 1 && (
        <>
          <LineChart
            line={trend}
            dots={shares}
            times={rounds.map(({ at_ms }) => at_ms)}
            label={(share) => formatNumber(100 * share)}
          />
          <p class="muted">{t("Each dot is a round, and the line is the mean of the last ten.")}</p>
        </>
      )}
    </section>
  );
}
