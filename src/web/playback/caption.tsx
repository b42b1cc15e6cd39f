import type { VNode } from "preact";
import type { Tone } from "../ui/feedback.tsx";
import type { Playback } from "./playback.ts";

export interface CaptionText {
  text: string;
  tone?: Tone;
}

/** Says what the latest step did. Screen readers hear it only when the user steps by hand. */
export function Caption({ text, tone, playback }: CaptionText & { playback: Playback }): VNode {
  return (
    <p
      class={`playback-caption ${tone ?? ""}`}
      aria-live={playback.mode.value === "paused" ? "polite" : "off"}
    >
      {text}
    </p>
  );
}
