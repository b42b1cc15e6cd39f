import { settings } from "../settings/settings.ts";

/** A sine wave that is struck and dies away. */
type Note = readonly [hertz: number, startSeconds: number, lengthSeconds: number, gain: number];

/** A few short partials that are not harmonics sound like wood on wood. */
function knock(pitch: number, start: number, gain: number): Note[] {
  return [
    [pitch, start, 0.09, gain],
    [pitch * 2.7, start, 0.05, gain * 0.6],
    [pitch * 6.1, start, 0.025, gain * 0.35],
  ];
}

const SOUNDS = {
  move: knock(310, 0, 0.3),
  capture: [...knock(520, 0, 0.25), ...knock(250, 0.06, 0.36)],
  check: [...knock(310, 0, 0.3), [880, 0.06, 0.35, 0.1], [1175, 0.15, 0.4, 0.1]],
  end: [
    [392, 0.2, 0.7, 0.12],
    [523, 0.34, 0.7, 0.12],
    [659, 0.48, 1, 0.12],
  ],
  warning: [
    [440, 0, 0.18, 0.14],
    [440, 0.2, 0.25, 0.14],
  ],
} satisfies Record<string, readonly Note[]>;

let context: AudioContext | undefined;

// Browsers let a page make sound only once the user has touched it.
for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.sound.peek() || typeof AudioContext === "undefined") return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
  });
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!context || !settings.sound.peek()) return;
  for (const [frequency, offset, length, gain] of SOUNDS[name]) {
    const start = context.currentTime + offset;
    const wave = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    wave.connect(envelope).connect(context.destination);
    wave.start(start);
    wave.stop(start + length);
  }
}
