import type { Catalogue } from "../catalogue.ts";

export const engines: Catalogue["engines"] = {
  own: "棋局",
  reviewWith: "覆盤引擎",
  reviewedBy: (name) => `由 ${name} 覆盤`,
  restarted: (fault) => `${fault}正在重新啟動。`,
  faults: {
    start: (name) => `${name} 無法啟動。`,
    crash: (name) => `${name} 已當機。`,
    hang: (name) => `${name} 沒有回應。`,
    move: (name) => `${name} 沒有給出合法著法。`,
    score: (name) => `${name} 不提供評分。`,
    request: (name) => `${name} 無法分析這局棋。`,
    unknown: (name) => `${name} 無法連線。需要保持「qiju serve --engine」執行。`,
  },
};
