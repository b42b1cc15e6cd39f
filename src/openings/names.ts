// Names as archives spell them: in either script, with or without accents, behind a team or a province.
import { SCRIPT_VARIANTS } from "./script-variants.ts";

const VARIANTS = new Map([
  ["đ", "d"],
  ["ð", "d"],
]);
for (let i = 0; i < SCRIPT_VARIANTS.length; i += 2) VARIANTS.set(SCRIPT_VARIANTS[i], SCRIPT_VARIANTS[i + 1]);

function foldLetters(text: string): string {
  let folded = "";
  for (const character of text.normalize("NFKD").toLowerCase()) {
    if (character < "\u0300" || character > "\u036f") folded += VARIANTS.get(character) ?? character;
  }
  return folded;
}

/** What a search compares: no script, accent, width, case or space is left to differ. Not for showing. */
export function foldText(text: string): string {
  return foldLetters(text).replace(/\s/g, "");
}

/** What stands before a name of two characters, where the length cannot tell where the name begins. */
const TEAMS = foldLetters(
  `北京 上海 天津 重庆 河北 河南 山东 山西 湖北 湖南 广东 广西 江苏 浙江 安徽 福建 江西 四川 贵州 云南 陕西 甘肃 青海
  辽宁 吉林 黑龙江 内蒙古 内蒙 宁夏 新疆 西藏 海南 台湾 台北 香港 澳门 中国 中华 深圳 广州 厦门 大连 沈阳 哈尔滨 武汉
  南京 杭州 宁波 温州 成都 青岛 西安 浦东 火车头 煤矿 开滦 邮电 轻工 林业 冶金 石化 化工 纺织 农协 农民 前卫 解放军
  南方 北方 华东 华南 华北 棋院 越南 新加坡 马来西亚 西马 东马 菲律宾 印尼 泰国 柬埔寨 文莱 日本 美国 美东 美西 加拿大
  澳大利亚 法国 德国 英国 意大利 队 省 市`,
).split(/\s+/);
const ENDS_WITH_TEAM = new RegExp(`(?:${TEAMS.join("|")})$`);
const DOUBLE_SURNAME = new RegExp(foldLetters("^(?:欧阳|司马|上官|诸葛|东方|夏侯|皇甫|令狐|司徒|慕容)"));
const HAN = /^\p{Script=Han}+$/u;

/** How many characters at the end of a run of Chinese are the person's name. */
function nameLength(run: string): number {
  if (run.length <= 3) return run.length;
  if (DOUBLE_SURNAME.test(run.slice(-4))) return 4;
  if (ENDS_WITH_TEAM.test(run.slice(0, -3))) return 3;
  if (ENDS_WITH_TEAM.test(run.slice(0, -2))) return 2;
  return run.length === 4 ? 4 : 3;
}

/** A player's name as it is spelt in a tag, without team, title or padding: 许银川 for "广东 许银川 (特级大师)". */
export function playerName(tag: string): string {
  const text = tag.normalize("NFKC").trim();
  const bare =
    text.replace(/[([【].*?(?:[)\]】]|$)/g, " ").trim() || text.replace(/[()[\]【】]/g, " ").trim();
  const words = bare.split(/[\s:·_-]+/).filter(Boolean);
  let run = words.pop() ?? "";
  if (!HAN.test(run)) return /^[?*.\s-]*$/.test(bare) ? "" : bare.replace(/\s+/g, " ");
  // Old files pad a name of two characters with spaces.
  while (run.length < 3 && words.at(-1)?.length === 1) run = words.pop() + run;
  return run.slice(-nameLength(foldLetters(run)));
}

/** A tag's player, worked out once for any number of comparisons. */
export interface Player {
  /** The same for every spelling that can be told alone; empty if nobody is named. */
  key: string;
  /** The whole tag, folded, with a space before each word and each Chinese character. */
  words: string;
}

export function parsePlayer(tag: string = ""): Player {
  const words = foldLetters(tag).match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  return { key: foldText(playerName(tag)), words: words.map((word) => ` ${word}`).join("") };
}

/** Whether a tag names this player, behind whatever team. A surname or a given name alone is not enough. */
export function isPlayer(tag: Player, player: Player): boolean {
  if (tag.key === player.key) return true;
  return player.words.lastIndexOf(" ") > 0 && tag.words.endsWith(player.words);
}
