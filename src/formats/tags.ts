import type { GameResult } from "../rules/types.ts";

export type Tags = Record<string, string>;

/** Tags whose spelling is restored, whatever their letter case in a file. */
const KNOWN = `Game Title Event EventType EventDate Site Date Time Round Group Table Board Red RedTeam RedElo RedTime RedName
  Black BlackTeam BlackElo BlackTime BlackName Result Termination ECCO Opening Variation TimeControl Annotator
  Author Source Category Kind Referee Recorder Remark Number PlyCount FEN FEN_INDEX SetUp Format Variant`;

const SPELLINGS = new Map<string, string>([
  ...KNOWN.split(/\s+/).map((name): [string, string] => [name.toLowerCase(), name]),
  ["white", "Red"],
  ["whiteelo", "RedElo"],
  ["whiteteam", "RedTeam"],
]);

/** The results in the order that the binary formats number them. */
export const RESULTS: readonly GameResult[] = ["*", "1-0", "0-1", "1/2-1/2"];
/** In the order of `RESULTS`. */
const CHINESE_RESULTS: readonly string[] = ["未知", "红胜", "黑胜", "和局"];

/** The sources of patterns for the ways of writing each of `RESULTS`. */
export const RESULT_PATTERNS: readonly string[] = [
  "\\*|未知",
  "1 ?[-:] ?0|[红紅]方?先?[胜勝]|黑方?先?[负負]|黑方?[认認][输輸负負]|(?:Đỏ|Tiên) thắng",
  "0 ?[-:] ?1|黑方?先?[胜勝]|[红紅]方?先?[负負]|[红紅]方?[认認][输輸负負]|(?:Đen|Hậu) thắng",
  "1/2 ?- ?1/2|½ ?- ?½|0\\.5-0\\.5|和[局棋]|[红紅黑]先和|平局|Hòa|Hoà",
];
/** Spellings that mean a result only in a field for one. */
const FIELD_RESULTS = ["", "W|先[胜勝]", "L|先[负負]", "D|先?和|draw"];
const RESULT_TESTS = RESULT_PATTERNS.map((all, i) => new RegExp(`^(?:${all}|${FIELD_RESULTS[i]})$`, "i"));

/** Turns full-width letters, digits and signs, and dashes, into ASCII. The length stays the same. */
export function narrow(text: string): string {
  if (!/[！-～‐-―−\u3000\u00a0]/.test(text)) return text;
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‐-―−]/g, "-")
    .replace(/[\u3000\u00a0]/g, " ");
}

export function parseResult(text: string): GameResult | undefined {
  const plain = narrow(text).trim();
  return RESULTS[RESULT_TESTS.findIndex((test) => test.test(plain))];
}

/** 红胜 for "1-0" and so on; undefined unless the value is one of `RESULTS`. */
export function chineseResult(value: string): string | undefined {
  return CHINESE_RESULTS[RESULTS.indexOf(value as GameResult)];
}

export function canonicalName(name: string): string {
  return SPELLINGS.get(name.toLowerCase()) ?? name;
}

/** Whether a tag describes the PGN text rather than the game: such a tag is not kept in a record. */
export function isStructural(name: string, value: string): boolean {
  if (name === "Game") return /^(chinese ?chess|xiangqi)?$/i.test(value);
  if (name === "Variant") return /^xiangqi$/i.test(value);
  return name === "FEN" || name === "SetUp" || name === "Format";
}

/** Safe for any name, `__proto__` included. */
export function setTag(tags: Tags, name: string, value: string): void {
  Object.defineProperty(tags, name, { value, enumerable: true, writable: true, configurable: true });
}

/** The tags of a format with fixed fields: the players and the result always, the others if filled in. */
export function fieldTags(fields: [name: string, value: string][], result: string | undefined): Tags {
  const filled = fields.filter(([, value]) => value.trim() !== "");
  const tags = Object.fromEntries(filled);
  return { ...tags, Red: tags.Red ?? "", Black: tags.Black ?? "", Result: result ?? "*" };
}
