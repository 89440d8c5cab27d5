import { preferences } from "../../platform/device/preferences";

/** A pitch of 0 is the rustle of a card. */
type Note = [hertz: number, afterSeconds: number, seconds: number];

const tune = (gap: number, seconds: number, ...pitches: number[]) =>
  pitches.map((hertz, at): Note => [hertz, at * gap, seconds]);

const SOUNDS = {
  deal: tune(0.07, 0.06, 0, 0, 0, 0, 0, 0),
  draw: tune(0, 0.13, 0),
  play: tune(0, 0.07, 0, 150),
  level: tune(0.09, 0.3, 988, 784, 659, 1047),
  wild: tune(0.06, 0.25, 0, 659, 831, 988),
  turn: [
    [587, 0.3, 0.2],
    [880, 0.4, 0.35],
  ] as Note[],
  lastCard: tune(0.13, 0.14, 1047, 1047),
  refuse: tune(0.08, 0.1, 196, 165),
  win: tune(0.12, 0.5, 523, 659, 784, 1047, 1319),
  lose: tune(0.2, 0.4, 440, 392, 330),
};
export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

// Browsers allow sound only once the person has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.value.sound) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

export function playSound(sound: Sound): void {
  if (!preferences.value.sound || audio?.state !== "running") return;
  for (const [hertz, after, seconds] of SOUNDS[sound]) {
    const start = audio.currentTime + after;
    const source = hertz
      ? new OscillatorNode(audio, { type: "triangle", frequency: hertz })
      : noise(audio, seconds);
    const soften = new BiquadFilterNode(audio, { frequency: 3200 });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    source.connect(soften).connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
