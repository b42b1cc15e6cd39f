import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { choiceSetting } from "../settings/store.ts";
import { IconButton } from "../ui/button.tsx";
import { useKeys } from "../ui/keys.ts";
import { Playback, SPEEDS, type Timeline } from "./playback.ts";
import "./playback.css";
import { t } from "../i18n/locale.ts";

/** A remembered speed, in steps a second. JSON has no infinity, so full speed is stored as 0. */
export function speedSetting(name: string, initial: number): Signal<number> {
  return choiceSetting(name, SPEEDS.map(storedSpeed), initial);
}

const storedSpeed = (speed: number): number => (speed === Infinity ? 0 : speed);

/** A playback that stops when its timeline is replaced or the screen is left. */
export function usePlayback(timeline: Timeline, speed: Signal<number>): Playback {
  const playback = useMemo(() => new Playback(timeline, () => speed.value || Infinity), [timeline]);
  useEffect(() => () => playback.pause(), [playback]);
  return playback;
}

function SpeedSlider({ speed }: { speed: Signal<number> }): VNode {
  const text = speed.value === 0 ? t.playback.full : t.playback.perSecond(speed.value);
  return (
    <div class="playback-speed">
      <input
        type="range"
        aria-label={t.playback.speed}
        aria-valuetext={text}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed.value || Infinity)}
        onInput={(event) => {
          speed.value = storedSpeed(SPEEDS[event.currentTarget.valueAsNumber]);
        }}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}

interface PlaybackControlsProps {
  playback: Playback;
  speed: Signal<number>;
  /** What running to the next landmark is called. */
  seekLabel: string;
}

/** The buttons under a search, with their keys: Home, ←, Space, → and N. */
export function PlaybackControls({ playback, speed, seekLabel }: PlaybackControlsProps): VNode {
  const { timeline } = playback;
  const paused = playback.mode.value === "paused";
  const manual = (move: () => void) => (): void => {
    playback.pause();
    move();
  };
  const restart = manual(() => timeline.restart());
  const back = manual(() => timeline.back());
  const forward = manual(() => timeline.forward(1));
  const toggle = (): void => (paused ? playback.play() : playback.pause());
  const seek = (): void => playback.seek();
  useKeys({ Home: restart, ArrowLeft: back, " ": toggle, ArrowRight: forward, n: seek });
  const { atStart, atEnd } = timeline;
  return (
    <>
      <IconButton icon="restart" label={t.playback.restart} disabled={atStart} onClick={restart} />
      <IconButton icon="previous" label={t.playback.back} disabled={atStart} onClick={back} />
      <IconButton
        icon={paused ? "start" : "pause"}
        label={paused ? t.playback.play : t.playback.pause}
        pressed={paused ? undefined : true}
        disabled={atStart && atEnd}
        onClick={toggle}
      />
      <IconButton icon="next" label={t.playback.forward} disabled={atEnd} onClick={forward} />
      <IconButton icon="last" label={seekLabel} disabled={atEnd} onClick={seek} />
      <SpeedSlider speed={speed} />
    </>
  );
}
