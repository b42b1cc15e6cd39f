import type { Catalogue } from "../catalogue.ts";

export const storage: Catalogue["storage"] = {
  trouble: {
    full: "存储空间已满。关闭此页面后，最近的改动将会丢失。",
    refused: "浏览器拒绝存储数据。关闭此页面后，棋谱将会丢失。",
    outdated: "另一个标签页运行着更新的版本，此页面无法保存。请先下载棋谱，再重新加载。",
  },
  download: "下载我的棋谱",
  copied: "这局棋已在别处修改，你的版本已另存为副本。",
  reminder: "你有不少对局和练习只保存在这个浏览器中。",
  backUp: "备份",
  later: "以后再说",
};
