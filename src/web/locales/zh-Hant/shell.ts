import type { Catalogue } from "../catalogue.ts";

export const shell: Catalogue["shell"] = {
  name: "棋局",
  screens: {
    play: "對弈",
    learn: "學棋",
    analysis: "分析",
    library: "棋譜庫",
    drills: "練習",
    openings: "佈局",
    endgames: "殘局",
    progress: "進度",
    queens: "N 皇后",
    lab: "搜尋實驗室",
    settings: "設定",
    about: "關於",
    friend: "好友對局",
    coach: "教練工具",
    editor: "擺棋",
  },
  navigation: "頁面",
  more: "更多",
  failed: "無法顯示此頁面。已儲存的棋譜不受影響。",
  reload: "重新載入",
  updateReady: "棋局有新版本了。",
};
