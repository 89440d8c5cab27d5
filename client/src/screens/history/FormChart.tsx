import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { FormPoint } from "../../protocol";
import { rollingForm, WINDOW } from "./form";
import { LineChart } from "./LineChart";

const percent = (share: number) => formatNumber(share, { style: "percent" });

/** It needs two games or more. */
export function FormChart({ games }: { games: FormPoint[] }) {
  const latest = games.slice(-WINDOW);
  const summary = t("You won {won} of your last {n, plural, one {# game} other {# games}}.", {
    won: latest.filter(({ outcome }) => outcome === "win").length,
    n: latest.length,
  });
  return (
    <section class="paper panel stack" aria-label={t("Form", { context: "how well one plays" })}>
      <h2>{t("Form", { context: "how well one plays" })}</h2>
      <p>{summary}</p>
      <LineChart
        line={rollingForm(games)}
        times={games.map(({ at_ms }) => at_ms)}
        label={percent}
      />
      <p class="muted">{t("The line shows how many of the last ten you had won, game by game.")}</p>
    </section>
  );
}
