import type { Catalogue } from "../catalogue.ts";

export const storage: Catalogue["storage"] = {
  trouble: {
    full: "儲存空間已滿。關閉此頁面後，最近的變更將會遺失。",
    refused: "瀏覽器拒絕儲存資料。關閉此頁面後，棋譜將會遺失。",
    outdated: "另一個分頁正在執行較新的版本，此頁面無法儲存。請先下載棋譜，再重新載入。",
  },
  download: "下載我的棋譜",
  copied: "這局棋已在別處修改，你的版本已另存為副本。",
  reminder: "你有不少對局和練習只儲存在這個瀏覽器中。",
  backUp: "備份",
  later: "以後再說",
};
