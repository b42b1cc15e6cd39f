import { defineMessages } from "../i18n/locale.ts";

export const t = defineMessages(
  {
    trouble: {
      full: "Storage is full. Your latest changes will be lost when this page closes.",
      refused: "This browser refuses storage. Your games will be lost when this page closes.",
      outdated: "Another tab runs a newer Qiju, so this one cannot save. Download your games, then reload.",
    },
    download: "Download my games",
    copied: "This game was changed elsewhere, so your version was saved as a copy.",
  },
  {
    trouble: {
      full: "存储空间已满。关闭此页面后，最近的改动将会丢失。",
      refused: "浏览器拒绝存储数据。关闭此页面后，棋谱将会丢失。",
      outdated: "另一个标签页运行着更新的版本，此页面无法保存。请先下载棋谱，再重新加载。",
    },
    download: "下载我的棋谱",
    copied: "这局棋已在别处修改，你的版本已另存为副本。",
  },
  {
    trouble: {
      full: "儲存空間已滿。關閉此頁面後，最近的變更將會遺失。",
      refused: "瀏覽器拒絕儲存資料。關閉此頁面後，棋譜將會遺失。",
      outdated: "另一個分頁正在執行較新的版本，此頁面無法儲存。請先下載棋譜，再重新載入。",
    },
    download: "下載我的棋譜",
    copied: "這局棋已在別處修改，你的版本已另存為副本。",
  },
);
