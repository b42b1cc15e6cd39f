// The core words its faults in English and gives each a stable code. In Chinese the code is put into words,
// and the English follows in brackets, because only it holds the particulars.
import { locale } from "./locale.ts";

/** Simplified and traditional. A code such as `fen.side` that is not listed falls back to `fen`. */
const CHINESE: ReadonlyMap<string, readonly [string, string]> = new Map([
  ["fen", ["FEN 格式有误", "FEN 格式有誤"]],
  ["fen.rank-count", ["棋盘应有十行，行间用 / 分隔", "棋盤應有十行，行間用 / 分隔"]],
  ["fen.rank-width", ["有一行不是九路", "有一行不是九路"]],
  ["fen.piece", ["含有不代表棋子的字符", "含有不代表棋子的字元"]],
  ["fen.side", ["走棋方应为 w、r 或 b", "走棋方應為 w、r 或 b"]],
  ["fen.counter", ["回合计数有误", "回合計數有誤"]],
  ["setup", ["此局面不可能出现", "此局面不可能出現"]],
  ["setup.missing-general", ["局面中缺少将或帅", "局面中缺少將或帥"]],
  ["setup.too-many", ["某种棋子过多", "某種棋子過多"]],
  ["setup.impossible-point", ["有棋子位于走不到的位置", "有棋子位於走不到的位置"]],
  ["setup.generals-face", ["将帅不能照面", "將帥不能照面"]],
  ["setup.opponent-in-check", ["不走棋的一方正被将军", "不走棋的一方正被將軍"]],
  ["illegal-move", ["有一步棋走不通", "有一步棋走不通"]],
  ["unreadable-move", ["有一步棋无法识别", "有一步棋無法辨識"]],
  ["missing-move", ["这里漏了一步棋", "這裡漏了一步棋"]],
  ["ambiguous-move", ["有多个棋子可以这样走", "有多個棋子可以這樣走"]],
  ["promoted", ["主线走不通，已用变着代替", "主線走不通，已用變著代替"]],
  ["wrong-side", ["局面标注的走棋方与着法不符", "局面標註的走棋方與著法不符"]],
  ["heading", ["这是章节标题，没有棋子", "這是章節標題，沒有棋子"]],
  ["deleted", ["已略过被删除的记录", "已略過被刪除的記錄"]],
  ["unclosed-comment", ["注释缺少右花括号", "註解缺少右大括號"]],
  ["unclosed-variation", ["变着缺少右括号", "變著缺少右括號"]],
  ["bad-tag", ["标签不完整", "標籤不完整"]],
  ["encoding", ["有些字符无法解码", "有些字元無法解碼"]],
  ["misplaced", ["找不到变着或注释所属的着法，已保留为文字", "找不到變著或註解所屬的著法，已保留為文字"]],
  ["truncated", ["文件不完整", "檔案不完整"]],
  ["damaged", ["数据已损坏", "資料已損壞"]],
  ["version", ["不支持此版本的格式", "不支援此版本的格式"]],
  ["json", ["JSON 内容有误", "JSON 內容有誤"]],
  ["no-games", ["其中没有棋谱", "其中沒有棋譜"]],
  ["unknown-format", ["这不是棋谱文件", "這不是棋譜檔案"]],
  ["limit", ["超出了大小或层数的上限", "超出了大小或層數的上限"]],
  ["too-many-problems", ["问题太多，其余未列出", "問題太多，其餘未列出"]],
  ["left-out", ["有些内容无法存入此格式", "有些內容無法存入此格式"]],
  ["backup.damaged", ["备份已损坏", "備份已損壞"]],
  ["backup.version", ["不支持此版本的备份", "不支援此版本的備份"]],
  ["link.version", ["不支持此版本的链接", "不支援此版本的連結"]],
]);

/** What an `InputError` or a file's problem says, in the current language. */
export function describeFault({ code, message }: { code: string; message: string }): string {
  const words = CHINESE.get(code) ?? CHINESE.get(code.split(".")[0]);
  if (!words || locale.value === "en") return message;
  return `${words[locale.value === "zh-Hans" ? 0 : 1]}（${message}）`;
}
