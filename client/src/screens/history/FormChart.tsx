import { formatDate, formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import type { FormPoint } from "../../protocol";
import { rollingForm, WINDOW } from "./form";

const percent = (share: number) => formatNumber(share, { style: "percent" });
const day = (game?: FormPoint) =>
  game && formatDate(game.at_ms, { day: "numeric", month: "short" });

/** It needs two games or more. */
export function FormChart({ games }: { games: FormPoint[] }) {
  const form = rollingForm(games);
  const line = form.map((share, at) => `${(100 * at) / (form.length - 1)},${100 - 100 * share}`);
  const latest = games.slice(-WINDOW);
  const summary = t("You won {won} of your last {n, plural, one {# game} other {# games}}.", {
    won: latest.filter(({ outcome }) => outcome === "win").length,
    n: latest.length,
  });
  return (
    <section class="paper panel stack" aria-label={t("Form", { context: "how well one plays" })}>
      <h2>{t("Form", { context: "how well one plays" })}</h2>
      <p>{summary}</p>
      <div class="form-chart" dir="ltr" aria-hidden="true">
        <div class="form-scale">
          {[1, 0.5, 0].map((share) => (
            <span key={share}>{percent(share)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="form-grid" d="M0 0h100M0 50h100M0 100h100" />
          <path class="form-area" d={`M0,100 ${line.join(" ")} 100,100z`} />
          <path class="form-line" d={`M${line.join(" ")}`} />
        </svg>
        <div class="form-days">
          <bdi>{day(games[0])}</bdi>
          <bdi>{day(games.at(-1))}</bdi>
        </div>
      </div>
      <p class="muted">{t("The line shows how many of the last ten you had won, game by game.")}</p>
    </section>
  );
}
