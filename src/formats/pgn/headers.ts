// The lines that describe a game: PGN tags, `名称：值` lines and the keywords of a .wxf file.

import { CHINESE_MOVE } from "../../notation/scan.ts";
import { VIETNAMESE_MOVE } from "../../notation/vietnamese.ts";
import { unescapeText } from "../characters/escape.ts";
import { canonicalName, narrow } from "../tags.ts";

/** Each tag's labels in plain text, beside its own name. The first is the one that is written. */
export const CHINESE_LABELS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    Title: "标题 標題 对局名称 對局名稱 棋局标题 棋局標題 名称 名稱",
    Category: "分类 分類",
    Source: "来源 來源",
    EventType: "赛事类型 賽事類型",
    Event: "赛事 賽事 比赛 比賽 比赛名称 比賽名稱 赛事名称 賽事名稱",
    Round: "轮次 輪次",
    Group: "组别 組別",
    Table: "台次 臺次",
    Date: "日期 比赛日期 比賽日期 对局日期 时间 時間 比赛时间",
    Site: "地点 地點 比赛地点 比賽地點",
    TimeControl: "时间规则 時間規則",
    Red: "红方 紅方 红方姓名 紅方姓名 红方名称",
    RedTeam: "红队 紅隊 红方单位 红方团体",
    RedElo: "红等级分 紅等級分",
    RedTime: "红方用时 紅方用時",
    Black: "黑方 黑方姓名 黑方名称",
    BlackTeam: "黑队 黑隊 黑方单位 黑方团体",
    BlackElo: "黑等级分 黑等級分",
    BlackTime: "黑方用时 黑方用時",
    Result: "结果 結果 比赛结果 比賽結果 对局结果 棋局结果 棋局結果",
    Termination: "结束方式 結束方式",
    Opening: "开局 開局 布局",
    Kind: "棋谱类型 棋譜類型",
    GameType: "对局种类 對局種類",
    Annotator: "解说 解說 评注 評註 讲评",
    Author: "录入 錄入 作者",
    Referee: "裁判员 裁判員 裁判",
    Created: "创建日期 創建日期",
    Modified: "修改日期",
    Format: "Format",
    ECCO: "ECCO",
    FEN: "FEN 局面",
  }).map(([tag, labels]) => [tag, labels.split(" ")]),
);

/** The time that the player named before it on the line has used. */
const TIME_USED = "耗时";
/** Labels that are read and never written. */
const VIETNAMESE_LABELS: [tag: string, labels: string[]][] = [
  ["Red", ["Đỏ", "BênĐỏ", "Đitiên"]],
  ["Black", ["Đen", "BênĐen", "Đihậu"]],
  ["Result", ["Kếtquả"]],
  ["Event", ["Giải", "Giảiđấu"]],
  ["Date", ["Ngày"]],
  ["Round", ["Vòng"]],
];
const TAG_BY_LABEL = new Map(
  [
    ...CHINESE_LABELS,
    ...VIETNAMESE_LABELS,
    ["Time", [TIME_USED]] as const,
    ["Red", ["White"]] as const,
  ].flatMap(([tag, labels]) => [tag, ...labels].map((label): [string, string] => [label.toLowerCase(), tag])),
);

const HEADER =
  /(?:^\s*|\s)((?:Bên|Đi|Kết|Giải) \p{L}{2,4}|Đỏ|\p{Script=Latin}{3,11}|\p{Script=Han}(?: {0,8}\p{Script=Han}){1,3}) {0,8}:/gu;
const KEYWORD = /^\s*(FORMAT|GAME|RED|BLACK|DATE|RESULT|EVENT|SITE|ROUND|AUTHOR)(?:\s+|$)/i;
const STARTS_WITH_MOVE = new RegExp(`^\\s*(?:${CHINESE_MOVE}|[A-Za-z]\\d[-+.=]\\d|${VIETNAMESE_MOVE})`, "iu");
const TAG_START = /\s*\[\s*([^\s[\]"“”']{1,200})\s*["“”]/y;
const TAG_END = /["“”]\s*\]/g;

export interface Header {
  name: string;
  value: string;
  /** What stands before the value on a labelled line. */
  label?: string;
}

/** The fields of a line that begins with a known label. `plain` is the line made narrow. */
export function parseHeaders(line: string, plain: string): Header[] {
  const labels = [...plain.matchAll(HEADER)].flatMap((match) => {
    const name = TAG_BY_LABEL.get(match[1].replaceAll(" ", "").toLowerCase());
    return name ? { name, start: match.index, end: match.index + match[0].length } : [];
  });
  if (labels[0]?.start !== 0 || STARTS_WITH_MOVE.test(line.slice(labels[0].end))) return [];
  return labels.map(({ name, start, end }, i) => {
    const value = unescapeText(line.slice(end, labels[i + 1]?.start).trim());
    return {
      name: name === "Time" && i > 0 ? `${labels[i - 1].name}Time` : name,
      value,
      label: line.slice(start, end).trim(),
    };
  });
}

/** A keyword line of a .wxf file. Outside one, only capitals with a wide space after them count. */
export function parseKeyword(line: string, plain: string, inWxf: boolean): Header | undefined {
  const match = KEYWORD.exec(plain);
  if (!match || !(inWxf || /^\s*format\s+wxf|^[A-Z]+(\t|\s\s)/i.test(plain))) return undefined;
  if (!inWxf && !/^format$/i.test(match[1]) && match[1] !== match[1].toUpperCase()) return undefined;
  const name = /^game$/i.test(match[1]) ? "Title" : canonicalName(match[1]);
  const value = line.slice(match[0].length);
  return { name, value: (name === "Red" || name === "Black" ? value.split(/[;；]/, 1)[0] : value).trim() };
}

export function startsAsTag(plain: string, at = 0): boolean {
  TAG_START.lastIndex = at;
  return TAG_START.test(plain);
}

function isEscaped(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === "\\") start--;
  return (at - start) % 2 === 1;
}

/** The tag at `at` and where it ends. Many programs leave quotes and backslashes in a value unescaped. */
export function parseTag(line: string, plain: string, at: number): (Header & { end: number }) | undefined {
  TAG_START.lastIndex = at;
  const start = TAG_START.exec(plain);
  if (!start) return undefined;
  const from = TAG_START.lastIndex;
  // A value that opens with a plain quote may hold curly ones.
  const opensPlainly = plain[from - 1] === '"';
  let closer: RegExpExecArray | undefined;
  TAG_END.lastIndex = from;
  for (let match = TAG_END.exec(plain); match; match = TAG_END.exec(plain)) {
    closer = match;
    if (!isEscaped(line, match.index) && (!opensPlainly || line[match.index] === line[from - 1])) break;
  }
  if (!closer) return undefined;
  const name = canonicalName(unescapeText(start[1]));
  const written = line.slice(from, closer.index).replace(/\\(["\\])/g, "$1");
  // Where the name is in full-width letters, the whole file has been widened.
  const widened = !line.slice(at, from).includes(start[1]) || name === "Result";
  return {
    name,
    value: unescapeText(widened ? narrow(written) : written),
    end: closer.index + closer[0].length,
  };
}
