import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import type { OwnRating } from "../../protocol";
import { HEIGHT, plot, WIDTH } from "./chart";
import "./rating.css";

const FIRST_RATING = 1500;

const plain = (value: number) => formatNumber(value, { useGrouping: false });
export const askRating = () => get<OwnRating>("api/me/rating");

export function Rated({ rating, uncertainty }: { rating: number; uncertainty: number }) {
  return (
    <bdi class="rated" dir="ltr">
      <b>{plain(rating)}</b> <small>± {plain(uncertainty)}</small>
    </bdi>
  );
}

export function RatingChart({ own }: { own: OwnRating }) {
  const { history, matches: n } = own;
  const chart = history.length > 1 && plot(history);
  return (
    <>
      <p class="own-rating">
        <Rated {...own} />
      </p>
      {chart && (
        <div class="rating-chart" dir="ltr">
          <svg
            viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={t("Your rating went from {first} to {last}.", {
              first: plain(history[0]?.rating ?? 0),
              last: plain(own.rating),
            })}
          >
            <polygon points={chart.band} />
            <polyline points={chart.line} />
          </svg>
          <small aria-hidden="true">{plain(chart.high)}</small>
          <small aria-hidden="true">{plain(chart.low)}</small>
        </div>
      )}
      <p class="muted">
        {t("Rated matches: {n}. The ± shows how unsure the rating is, and shrinks as you play.", {
          n,
        })}
      </p>
    </>
  );
}

/** For the history: nothing until there has been a rated match. */
export function RatingHistory() {
  const { answer: own } = useAnswer(askRating, "");
  if (!own?.matches) return null;
  return (
    <section class="paper panel stack" aria-label={t("Your rating")}>
      <h2>{t("Your rating")}</h2>
      <RatingChart own={own} />
    </section>
  );
}

/** For the results of a public match: what it did to the rating, if it was rated. */
export function RatingChange({ code, match }: { code: string; match: number }) {
  const name = `${code}:${match}`;
  const history = useAnswer(askRating, name).answer?.history ?? [];
  const [before, now] = [history.at(-2), history.at(-1)];
  if (now?.match !== name) return null;
  const change = now.rating - (before?.rating ?? FIRST_RATING);
  return (
    <p class="rating-change">
      <span>{t("Your rating")}</span> <Rated {...now} />{" "}
      <bdi dir="ltr">({formatNumber(change, { signDisplay: "always" })})</bdi>
    </p>
  );
}
