import type { Piece } from "../../rules/types.ts";
import { chinesePieces } from "./chinese.ts";
import type { GainParts, Phrases } from "./types.ts";

const { piece, anyPiece } = chinesePieces("simplified");

const named = (title?: string): string => (title ? `（${title}）` : "");
const still = (kept: boolean): string => (kept ? "仍" : "");

function counted(pieces: Piece[]): string {
  const names = pieces.map(anyPiece);
  return [...new Set(names)]
    .map((name) => "一双三四五"[names.filter((other) => other === name).length - 1] + name)
    .join("");
}

const terms = ({ besides, inReturn }: GainParts, more: string, price: string): string =>
  (besides.length > 0 ? more + counted(besides) : "") +
  (inReturn.length > 0 ? price + counted(inReturn) : "");

export const zhHans: Phrases = {
  colors: { red: "红方", black: "黑方" },
  piece,
  anyPiece,
  samePiece: (same) => `此${anyPiece(same)}`,

  allowsMate: ({ mateIn, move, title }) => `对方可走${move}，${mateIn}步成杀${named(title)}`,
  missedMate: ({ mateIn, move, title }) => `错过${move}起的${mateIn}步杀${named(title)}`,
  losesPiece: (parts) =>
    (parts.moves.length > 1
      ? `对方${parts.moves.slice(0, -1).join("、")}之后，${parts.piece}被${parts.moves.at(-1)}吃掉`
      : `${parts.piece}被${parts.moves[0]}吃掉`) + terms(parts, "，另丢", "，只换回"),
  missedPiece: (parts) =>
    `错过${parts.moves.join("、")}得${parts.piece}的机会${terms(parts, "，另得", "，只需付出")}`,
  rulings: {
    "perpetual-check": "长将判负",
    "perpetual-chase": "长捉判负",
    "perpetual-attack": "长打判负",
    "early-repetition": "前 25 回合红方不变判负",
  },
  betterMove: (move) => `应走${move}`,

  tactics: {
    "winning-check": ({ move, pieces: [, prize] }) => `${move}抽将，同时捉${prize}`,
    fork: ({ move, pieces: [prize, other] }) => `${move}捉双，同时攻击${prize}和${other}`,
    skewer: ({ move, pieces: [front, behind] }) => `${move}串打${front}和${behind}`,
    "discovered-attack": ({ move, pieces: [, target], onGeneral }) =>
      onGeneral ? `${move}闪将` : `${move}闪击${target}`,
    pin: ({ move, pieces: [front, behind] }) => `${move}后${front}受牵制，身后是${behind}`,
    "trapped-piece": ({ move, pieces: [prize] }) => `${move}困子，${prize}无路可逃`,
    "removed-defender": ({ move, pieces: [guard, prize] }) => `${move}后，${prize}失去${guard}的保护`,
    "mate-threat": ({ move }) => `${move}叫杀`,
    "ignored-threat": ({ pieces: [target], onGeneral }) => (onGeneral ? "对方早已叫杀" : `${target}早已被捉`),
    "unprotected-piece": ({ pieces: [prize], missed }) => `${prize}${missed ? "当时" : ""}无根`,
    "underprotected-piece": () => "即使吃回也不够本",
  },
  facts: {
    "forced-draw": ({ side }) => `${side}只能接受和棋`,
    "drawn-ending": ({ side }) => `${side}只剩例和残局`,
    "hollow-cannon": ({ enemy, kept }) => `${enemy}${kept ? "保持" : "架起"}空头炮`,
    "massed-attack": ({ enemy, kept }) => `${enemy}${still(kept)}有三子压境`,
    "exposed-general": ({ side, piece, kept }) => `${side}老${piece}${still(kept)}高悬，不安于位`,
    "uneven-trade": ({ side, piece }) => `${side}只得舍弃${piece}`,
    "broken-guards": ({ side, piece }) => `${side}${piece}被破，防线残缺`,
    "palace-horse": ({ side, piece, kept }) => `${side}${piece}${kept ? "仍是" : "成了"}窝心马`,
    "shut-in-chariot": ({ side, piece, kept }) => `${side}${piece}${still(kept)}被封住`,
    "pinned-piece": ({ side, piece, kept }) => `${side}${piece}${still(kept)}受牵制`,
    "central-cannon": ({ enemy, kept }) => `${enemy}${still(kept)}有炮镇住中路`,
    "back-rank-cannon": ({ enemy, kept }) => `${enemy}${kept ? "保持" : "形成"}沉底炮`,
    "crossed-pawn": ({ enemy, piece, kept }) => `${enemy}${kept ? `保住过河的${piece}` : `${piece}得以过河`}`,
    "invading-horse": ({ enemy, piece, kept }) => `${enemy}${piece}${kept ? "仍盘踞" : "跃入"}腹地`,
    "invading-chariot": ({ enemy, piece, kept }) => `${enemy}${piece}${kept ? "仍占据" : "侵入"}后方`,
    "hobbled-horse": ({ side, piece, kept }) => `${side}${piece}${still(kept)}无好路可跳`,
    "lost-pawn": ({ side, piece }) => `${side}丢掉${piece}`,
    "lost-development": ({ side, piece }) => `${side}${piece}迟迟未出，出子落后`,
  },
  follows: (fact, move, later) => `${later ? "数步后走到" : ""}${move}${later ? "" : "后"}，${fact}`,
  instead: (fact, move, later) => `如改走${move}，${later ? "此后" : ""}${fact}`,
  because: "：",
  and: "；",
  stop: "。",

  grades: { inaccuracy: "缓着：", mistake: "错着：", blunder: "败着：" },
  better: (move) => `应走${move}。`,
  merits: { "only-move": () => "唯一的正着，别的走法都吃亏", sacrifice: (given) => `弃${given}，弃得成立` },
  goodMove: "佳着：",
  mates: (title) => `杀法：${title}`,
  standings: {
    "red-winning": "红胜势",
    "red-better": "红优",
    "red-edge": "红稍优",
    level: "均势",
    "black-edge": "黑稍优",
    "black-better": "黑优",
    "black-winning": "黑胜势",
  },
  swing: (before, after) => `由${before}转为${after}`,
  turningPoints: (points) => `转折点：${points.join("；")}。`,
  accuracy: (red, black) => `准确率：红方 ${red}，黑方 ${black}。`,

  hintIdeas: {
    mate: (title) => `有杀棋${named(title)}。`,
    material: (title) => `有得子的机会${named(title)}。`,
    "escape-check": () => "找出最好的应将办法。",
    "stop-mate": () => "对方正在叫杀，先解杀。",
    "save-piece": () => "你有子正被捉。",
    check: () => "找一步有用的将军。",
    capture: () => "找一步合算的吃子。",
    attack: () => "捉子抢先。",
    develop: () => "出动还没动的大子。",
    "advance-pawn": () => "用好兵卒。",
    guard: () => "巩固九宫的防守。",
    improve: () => "把一个子调到更好的位置。",
  },
  hintPiece: (moved) => `走${moved}。`,
  hintMove: (move) => `应走${move}。`,

  players: {
    red: "(红方)",
    black: "(黑方)",
    heads: ["棋手", "局数", "着数", "准确率"],
    motifs: "漏看的战术",
  },
};
