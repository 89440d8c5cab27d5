import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { announce } from "../../platform/notices/notices";
import { deadline, game } from "../../room/current";
import { classes } from "../controls/classes";
import "./clock.css";

const URGENT_SECONDS = 5;

/** Whole seconds until the turn ends or the next deal comes; null when nothing is timed. */
export function useSecondsLeft(): number | null {
  const tick = useSignal(0);
  const until = game.value?.paused ? null : deadline.value;
  const left = until === null ? null : Math.max(0, until - performance.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => tick.value++, left % 1000);
    return () => clearTimeout(timer);
  }, [left, tick.value]);
  return left === null ? null : Math.ceil(left / 1000);
}

/** A slow game's turn can last for days. */
function brief(seconds: number): string {
  const inUnits = (unit: string, size: number) =>
    formatNumber(Math.floor(seconds / size), { style: "unit", unit, unitDisplay: "narrow" });
  if (seconds >= 2 * 86_400) return inUnits("day", 86_400);
  if (seconds >= 2 * 3600) return inUnits("hour", 3600);
  if (seconds > 300) return inUnits("minute", 60);
  return t("{n}s", { context: "seconds, in very little room", n: seconds });
}

/** With `own`, it also speaks up when time is nearly out. */
export function TurnClock({ own }: { own: boolean }) {
  const seconds = useSecondsLeft();
  const urgent = seconds !== null && seconds <= URGENT_SECONDS;
  useEffect(() => {
    if (own && urgent) announce(t("Your time is nearly up."));
  }, [own, urgent]);
  if (seconds === null) return null;
  return (
    <b class={classes("clock", urgent && "urgent")} role="timer">
      {brief(seconds)}
    </b>
  );
}
