import { defineMessages, locale } from "../i18n/locale.ts";

export const figure = (count: number | bigint): string => count.toLocaleString(locale.value);

export const t = defineMessages(
  {
    restart: "Back to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    speed: "Speed",
    perSecond: (steps: number) => `${figure(steps)} step${steps === 1 ? "" : "s"}/s`,
    full: "Full speed",
  },
  {
    restart: "回到起点",
    back: "后退一步",
    play: "播放",
    pause: "暂停",
    forward: "前进一步",
    speed: "速度",
    perSecond: (steps) => `每秒 ${figure(steps)} 步`,
    full: "全速",
  },
  {
    restart: "回到起點",
    back: "後退一步",
    play: "播放",
    pause: "暫停",
    forward: "前進一步",
    speed: "速度",
    perSecond: (steps) => `每秒 ${figure(steps)} 步`,
    full: "全速",
  },
);
