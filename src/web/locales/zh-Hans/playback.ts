import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

export const playback: Catalogue["playback"] = {
  restart: "回到起点",
  back: "后退一步",
  play: "播放",
  pause: "暂停",
  forward: "前进一步",
  speed: "速度",
  perSecond: (steps) => `每秒 ${figure(steps)} 步`,
  full: "全速",
};
