import type { Catalogue } from "../catalogue.ts";

export const sharing: Catalogue["sharing"] = {
  onlyHere: "此链接只能在这台电脑上打开。如需局域网内可用的链接和二维码，请这样启动：",
  thisNetwork: "棋局运行期间，同一局域网内的设备可以打开此链接。",
  fileInstead: "改存为文件发送",
  qrCode: "链接的二维码",
  send: "发送…",
};
