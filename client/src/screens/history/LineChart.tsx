import { formatDate } from "../../platform/language/formats";

const day = (ms = 0) => formatDate(ms, { day: "numeric", month: "short" });

interface Props {
  /** Two or more, each from 0 to 1. */
  line: number[];
  dots?: number[];
  times: number[];
  label: (share: number) => string;
}

/** Screen readers pass over it, so say beside it what it shows. */
export function LineChart({ line, dots = [], times, label }: Props) {
  const place = (share: number, at: number) =>
    `${(100 * at) / (line.length - 1)},${100 - 100 * share}`;
  const points = line.map(place).join(" ");
  return (
    <div class="form-chart" dir="ltr" aria-hidden="true">
      <div class="form-scale">
        {[1, 0.5, 0].map((share) => (
          <span key={share}>{label(share)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="form-grid" d="M0 0h100M0 50h100M0 100h100" />
        <path class="form-area" d={`M0,100 ${points} 100,100z`} />
        <path class="form-dots" d={dots.map((dot, at) => `M${place(dot, at)}h0`).join("")} />
        <path class="form-line" d={`M${points}`} />
      </svg>
      <div class="form-days">
        <bdi>{day(times[0])}</bdi>
        <bdi>{day(times.at(-1))}</bdi>
      </div>
    </div>
  );
}
