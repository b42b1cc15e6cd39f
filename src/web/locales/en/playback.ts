import { figure } from "./grammar.ts";

export const playback = {
  restart: "Back to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  speed: "Speed",
  perSecond: (steps: number) => `${figure(steps)} step${steps === 1 ? "" : "s"}/s`,
  full: "Full speed",
};
