import { Button } from "../../parts/controls/Button";
import { BACK, NEXT, PAUSE, PLAY } from "../../parts/controls/icons";
import { t } from "../../platform/language/words";
import type { Playhead } from "./playhead";

const FIRST = "M6 5v14M18 5l-7 7 7 7";
const LAST = "M18 5v14M6 5l7 7-7 7";

/** The slider, with a pin at each of `pins`, and the buttons that move along it. */
export function Transport({ playhead, pins }: { playhead: Playhead; pins: number[] }) {
  const { at, last, playing, go, toggle } = playhead;
  const jump = (icon: string, label: string, to: number, end: number) => (
    <Button icon={icon} aria-label={label} aria-disabled={at === end} onClick={() => go(to)} />
  );
  return (
    <div dir="ltr">
      <div class="replay-track">
        {pins.map((pin) => (
          <i key={pin} style={{ "--along": pin / last }} />
        ))}
        <input
          type="range"
          aria-label={t("Move", { context: "noun: a step of a replay" })}
          aria-valuetext={t("Move {at} of {last}", { at, last })}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="replay-buttons" data-repeats>
        {jump(FIRST, t("To the deal"), 0, 0)}
        {jump(BACK, t("Previous move"), at - 1, 0)}
        <Button
          kind="primary"
          icon={playing ? PAUSE : PLAY}
          aria-label={playing ? t("Pause") : t("Play", { context: "start a replay" })}
          onClick={toggle}
        />
        {jump(NEXT, t("Next move"), at + 1, last)}
        {jump(LAST, t("To the end"), last, last)}
      </div>
    </div>
  );
}
