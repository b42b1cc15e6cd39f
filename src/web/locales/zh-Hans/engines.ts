import type { Catalogue } from "../catalogue.ts";

export const engines: Catalogue["engines"] = {
  own: "棋局",
  reviewWith: "复盘引擎",
  reviewedBy: (name) => `由 ${name} 复盘`,
  restarted: (fault) => `${fault}正在重新启动。`,
  faults: {
    start: (name) => `${name} 无法启动。`,
    crash: (name) => `${name} 已崩溃。`,
    hang: (name) => `${name} 失去响应。`,
    move: (name) => `${name} 没有给出合法着法。`,
    score: (name) => `${name} 不提供评分。`,
    request: (name) => `${name} 无法分析这局棋。`,
    unknown: (name) => `${name} 无法连接。需要保持“qiju serve --engine”运行。`,
  },
};
