import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

export const playback: Catalogue["playback"] = {
  restart: "Về đầu",
  back: "Lùi một bước",
  play: "Chạy",
  pause: "Tạm dừng",
  forward: "Tiến một bước",
  speed: "Tốc độ",
  perSecond: (steps) => `${figure(steps)} bước/giây`,
  full: "Tối đa",
};
