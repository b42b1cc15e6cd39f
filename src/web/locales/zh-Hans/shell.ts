import type { Catalogue } from "../catalogue.ts";

export const shell: Catalogue["shell"] = {
  name: "棋局",
  screens: {
    play: "对弈",
    learn: "学棋",
    analysis: "分析",
    library: "棋谱库",
    drills: "练习",
    openings: "布局",
    endgames: "残局",
    progress: "进度",
    queens: "N 皇后",
    lab: "搜索实验室",
    settings: "设置",
    about: "关于",
    friend: "好友对局",
    coach: "教练工具",
    editor: "摆棋",
  },
  navigation: "页面",
  more: "更多",
  failed: "无法显示此页面。已保存的棋谱不受影响。",
  reload: "重新加载",
  updateReady: "棋局有新版本了。",
};
