import type { Catalogue } from "../catalogue.ts";

export const sharing: Catalogue["sharing"] = {
  onlyHere: "此連結只能在這台電腦上開啟。如需區域網路內可用的連結和 QR 碼，請這樣啟動：",
  thisNetwork: "棋局執行期間，同一區域網路內的裝置可以開啟此連結。",
  fileInstead: "改存為檔案傳送",
  qrCode: "連結的 QR 碼",
  send: "傳送…",
};
