import type { Piece } from "../../rules/types.ts";
import { chinesePieces } from "./chinese.ts";
import type { GainParts, Phrases } from "./types.ts";

const { piece, anyPiece } = chinesePieces("traditional");

const named = (title?: string): string => (title ? `（${title}）` : "");
const still = (kept: boolean): string => (kept ? "仍" : "");

function counted(pieces: Piece[]): string {
  const names = pieces.map(anyPiece);
  return [...new Set(names)]
    .map((name) => "一雙三四五"[names.filter((other) => other === name).length - 1] + name)
    .join("");
}

const terms = ({ besides, inReturn }: GainParts, more: string, price: string): string =>
  (besides.length > 0 ? more + counted(besides) : "") +
  (inReturn.length > 0 ? price + counted(inReturn) : "");

export const zhHant: Phrases = {
  colors: { red: "紅方", black: "黑方" },
  piece,
  anyPiece,
  samePiece: (same) => `此${anyPiece(same)}`,

  allowsMate: ({ mateIn, move, title }) => `對方可走${move}，${mateIn}步成殺${named(title)}`,
  missedMate: ({ mateIn, move, title }) => `錯過${move}起的${mateIn}步殺${named(title)}`,
  losesPiece: (parts) =>
    (parts.moves.length > 1
      ? `對方${parts.moves.slice(0, -1).join("、")}之後，${parts.piece}被${parts.moves.at(-1)}吃掉`
      : `${parts.piece}被${parts.moves[0]}吃掉`) + terms(parts, "，另丟", "，只換回"),
  missedPiece: (parts) =>
    `錯過${parts.moves.join("、")}得${parts.piece}的機會${terms(parts, "，另得", "，只需付出")}`,
  rulings: {
    "perpetual-check": "長將判負",
    "perpetual-chase": "長捉判負",
    "perpetual-attack": "長打判負",
    "early-repetition": "前 25 回合紅方不變判負",
  },
  betterMove: (move) => `應走${move}`,

  tactics: {
    "winning-check": ({ move, pieces: [, prize] }) => `${move}抽將，同時捉${prize}`,
    fork: ({ move, pieces: [prize, other] }) => `${move}捉雙，同時攻擊${prize}和${other}`,
    skewer: ({ move, pieces: [front, behind] }) => `${move}串打${front}和${behind}`,
    "discovered-attack": ({ move, pieces: [, target], onGeneral }) =>
      onGeneral ? `${move}閃將` : `${move}閃擊${target}`,
    pin: ({ move, pieces: [front, behind] }) => `${move}後${front}受牽制，身後是${behind}`,
    "trapped-piece": ({ move, pieces: [prize] }) => `${move}困子，${prize}無路可逃`,
    "removed-defender": ({ move, pieces: [guard, prize] }) => `${move}後，${prize}失去${guard}的保護`,
    "mate-threat": ({ move }) => `${move}叫殺`,
    "ignored-threat": ({ pieces: [target], onGeneral }) => (onGeneral ? "對方早已叫殺" : `${target}早已被捉`),
    "unprotected-piece": ({ pieces: [prize], missed }) => `${prize}${missed ? "當時" : ""}無根`,
    "underprotected-piece": () => "即使吃回也不夠本",
  },
  facts: {
    "forced-draw": ({ side }) => `${side}只能接受和棋`,
    "drawn-ending": ({ side }) => `${side}只剩例和殘局`,
    "hollow-cannon": ({ enemy, kept }) => `${enemy}${kept ? "保持" : "架起"}空頭炮`,
    "massed-attack": ({ enemy, kept }) => `${enemy}${still(kept)}有三子壓境`,
    "exposed-general": ({ side, piece, kept }) => `${side}老${piece}${still(kept)}高懸，不安於位`,
    "uneven-trade": ({ side, piece }) => `${side}只得捨棄${piece}`,
    "broken-guards": ({ side, piece }) => `${side}${piece}被破，防線殘缺`,
    "palace-horse": ({ side, piece, kept }) => `${side}${piece}${kept ? "仍是" : "成了"}窩心馬`,
    "shut-in-chariot": ({ side, piece, kept }) => `${side}${piece}${still(kept)}被封住`,
    "pinned-piece": ({ side, piece, kept }) => `${side}${piece}${still(kept)}受牽制`,
    "central-cannon": ({ enemy, kept }) => `${enemy}${still(kept)}有炮鎮住中路`,
    "back-rank-cannon": ({ enemy, kept }) => `${enemy}${kept ? "保持" : "形成"}沉底炮`,
    "crossed-pawn": ({ enemy, piece, kept }) => `${enemy}${kept ? `保住過河的${piece}` : `${piece}得以過河`}`,
    "invading-horse": ({ enemy, piece, kept }) => `${enemy}${piece}${kept ? "仍盤踞" : "躍入"}腹地`,
    "invading-chariot": ({ enemy, piece, kept }) => `${enemy}${piece}${kept ? "仍佔據" : "侵入"}後方`,
    "hobbled-horse": ({ side, piece, kept }) => `${side}${piece}${still(kept)}無好路可跳`,
    "lost-pawn": ({ side, piece }) => `${side}丟掉${piece}`,
    "lost-development": ({ side, piece }) => `${side}${piece}遲遲未出，出子落後`,
  },
  follows: (fact, move, later) => `${later ? "數步後走到" : ""}${move}${later ? "" : "後"}，${fact}`,
  instead: (fact, move, later) => `如改走${move}，${later ? "此後" : ""}${fact}`,
  because: "：",
  and: "；",
  stop: "。",

  grades: { inaccuracy: "緩著：", mistake: "錯著：", blunder: "敗著：" },
  better: (move) => `應走${move}。`,
  merits: { "only-move": () => "唯一的正著，別的走法都吃虧", sacrifice: (given) => `棄${given}，棄得成立` },
  goodMove: "佳著：",
  mates: (title) => `殺法：${title}`,
  standings: {
    "red-winning": "紅勝勢",
    "red-better": "紅優",
    "red-edge": "紅稍優",
    level: "均勢",
    "black-edge": "黑稍優",
    "black-better": "黑優",
    "black-winning": "黑勝勢",
  },
  swing: (before, after) => `由${before}轉為${after}`,
  turningPoints: (points) => `轉折點：${points.join("；")}。`,
  accuracy: (red, black) => `準確率：紅方 ${red}，黑方 ${black}。`,

  hintIdeas: {
    mate: (title) => `有殺棋${named(title)}。`,
    material: (title) => `有得子的機會${named(title)}。`,
    "escape-check": () => "找出最好的應將辦法。",
    "stop-mate": () => "對方正在叫殺，先解殺。",
    "save-piece": () => "你有子正被捉。",
    check: () => "找一步有用的將軍。",
    capture: () => "找一步合算的吃子。",
    attack: () => "捉子搶先。",
    develop: () => "出動還沒動的大子。",
    "advance-pawn": () => "用好兵卒。",
    guard: () => "鞏固九宮的防守。",
    improve: () => "把一個子調到更好的位置。",
  },
  hintPiece: (moved) => `走${moved}。`,
  hintMove: (move) => `應走${move}。`,

  players: {
    red: "(紅方)",
    black: "(黑方)",
    heads: ["棋手", "局數", "著數", "準確率"],
    motifs: "漏看的戰術",
  },
};
