import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const MOVE_MS = 1100;

export interface Playhead {
  at: number;
  last: number;
  playing: boolean;
  /** Stops playing, and goes to the nearest frame that there is. */
  go: (frame: number) => void;
  toggle: () => void;
}

interface Options {
  last: number;
  autoplay: boolean;
  /** Playing halts on these frames. */
  stops: number[];
  /** Called while the table still shows `from`. */
  onMove: (from: number, to: number) => void;
}

/** Which frame is on show. It moves by itself, by the arrow keys, and by Home and End. */
export function usePlayhead({ last, autoplay, stops, onMove }: Options): Playhead {
  const [{ at, playing }, set] = useState({ at: 0, playing: autoplay });
  function move(frame: number, playOn: boolean): void {
    const to = Math.max(0, Math.min(last, frame));
    if (to !== at) onMove(at, to);
    set({ at: to, playing: playOn && to < last });
  }
  const step = () => move(at + 1, !stops.includes(at + 1));

  useEffect(() => {
    const timer = playing ? setTimeout(step, MOVE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at, playing]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      const inField = (event.target as Element).matches("input, select");
      if (to === undefined || inField || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(to, false);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  function toggle(): void {
    if (playing) move(at, false);
    else if (at === last) move(0, true);
    else step();
  }
  return { at, last, playing, go: (frame) => move(frame, false), toggle };
}
