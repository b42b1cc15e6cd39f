import type { Piece, Role } from "../../rules/types.ts";
import type { GainParts, Phrases } from "./types.ts";

const ROLES: Record<Role, string> = {
  general: "Tướng",
  advisor: "Sĩ",
  elephant: "Tượng",
  horse: "Mã",
  chariot: "Xe",
  cannon: "Pháo",
  pawn: "Tốt",
};
const PLACES = { front: " trước", middle: " giữa", rear: " sau" };
const COUNTS = ["một", "hai", "ba", "bốn", "năm"];

const named = (title?: string): string => (title ? ` (${title})` : "");
const still = (kept: boolean): string => (kept ? "vẫn " : "");

function counted(pieces: Piece[]): string {
  const names = pieces.map(({ role }) => ROLES[role]);
  return [...new Set(names)]
    .map((name) => `${COUNTS[names.filter((other) => other === name).length - 1]} ${name}`)
    .join(" và ");
}

const terms = ({ besides, inReturn }: GainParts, more: string, price: string): string =>
  (besides.length > 0 ? `, ${more} ${counted(besides)}` : "") +
  (inReturn.length > 0 ? `, ${price} ${counted(inReturn)}` : "");

export const vi: Phrases = {
  colors: { red: "Đỏ", black: "Đen" },
  piece({ role, square, fileName, place }, byPoint) {
    if (role === "general") return ROLES.general;
    return byPoint
      ? `${ROLES[role]} ở ${square}`
      : `${ROLES[role]}${place ? PLACES[place] : ""} lộ ${fileName}`;
  },
  anyPiece: ({ role }) => ROLES[role],
  samePiece: ({ role }) => `${ROLES[role]} này`,

  allowsMate: ({ mateIn, move, title }) =>
    `bị chiếu bí sau ${mateIn} nước, bắt đầu bằng ${move}${named(title)}`,
  missedMate: ({ mateIn, move, title }) => `bỏ lỡ đòn sát ${mateIn} nước bắt đầu bằng ${move}${named(title)}`,
  losesPiece: (parts) =>
    `${parts.moves.length > 1 ? "về sau " : ""}mất ${parts.piece} vì ${parts.moves.join(" rồi ")}${terms(parts, "mất thêm", "chỉ đổi được")}`,
  missedPiece: (parts) =>
    `bỏ lỡ cơ hội ăn ${parts.piece} bằng ${parts.moves.join(" rồi ")}${terms(parts, "ăn thêm", "chỉ mất")}`,
  rulings: {
    "perpetual-check": "bị xử thua vì chiếu dai",
    "perpetual-chase": "bị xử thua vì đuổi dai",
    "perpetual-attack": "bị xử thua vì đánh dai",
    "early-repetition": "bị xử thua vì Đỏ phải đổi nước trong 25 nước đầu",
  },
  betterMove: (move) => `nên đi ${move}`,

  tactics: {
    "winning-check": ({ move, pieces: [, prize] }) => `${move} chiếu rút, đồng thời bắt ${prize}`,
    fork: ({ move, pieces: [prize, other] }) => `${move} bắt đôi ${prize} và ${other}`,
    skewer: ({ move, pieces: [front, behind] }) => `${move} xiên ${front} và ${behind}`,
    "discovered-attack": ({ move, pieces: [, target], onGeneral }) =>
      `${move} mở đường ${onGeneral ? "chiếu Tướng" : `bắt ${target}`}`,
    pin: ({ move, pieces: [front, behind] }) => `sau ${move}, ${front} bị ghim vào ${behind}`,
    "trapped-piece": ({ move, pieces: [prize] }) => `${move} vây ${prize}, hết đường chạy`,
    "removed-defender": ({ move, pieces: [guard, prize] }) => `sau ${move}, ${guard} không còn giữ ${prize}`,
    "mate-threat": ({ move }) => `${move} dọa sát`,
    "ignored-threat": ({ pieces: [target], onGeneral }) =>
      onGeneral ? "đối phương đã dọa sát từ trước" : `${target} đã bị dọa bắt từ trước`,
    "unprotected-piece": ({ pieces: [prize], missed }) => `${prize} ${missed ? "lúc đó " : ""}không có căn`,
    "underprotected-piece": () => "ăn lại cũng không đủ bù",
  },
  facts: {
    "forced-draw": ({ side }) => `${side} đành chịu hòa`,
    "drawn-ending": ({ side }) => `${side} chỉ còn thế cờ tàn hòa căn bản`,
    "hollow-cannon": ({ enemy, kept }) => `${enemy} ${still(kept)}có Pháo trống`,
    "massed-attack": ({ enemy, kept }) => `${enemy} ${still(kept)}có ba quân áp sát`,
    "exposed-general": ({ side, kept }) => `Tướng ${side} ${kept ? "vẫn ở trên" : "phải lên"} lầu`,
    "uneven-trade": ({ side, piece }) => `${side} phải bỏ ${piece}`,
    "broken-guards": ({ side, piece }) => `${side} mất ${piece}, khuyết Sĩ Tượng`,
    "palace-horse": ({ side, piece, kept }) => `${piece} của ${side} ${still(kept)}kẹt ở thế Mã nhập cung`,
    "shut-in-chariot": ({ side, piece, kept }) => `${piece} của ${side} ${still(kept)}bị nhốt`,
    "pinned-piece": ({ side, piece, kept }) => `${piece} của ${side} ${still(kept)}bị ghim`,
    "central-cannon": ({ enemy, kept }) => `${enemy} ${still(kept)}có Pháo đầu khống chế trung lộ`,
    "back-rank-cannon": ({ enemy, kept }) => `${enemy} ${still(kept)}có Pháo đáy`,
    "crossed-pawn": ({ enemy, piece, kept }) =>
      kept ? `${enemy} giữ được ${piece} đã qua sông` : `${enemy} đưa được ${piece} qua sông`,
    "invading-horse": ({ enemy, piece, kept }) => `${piece} của ${enemy} ${still(kept)}xâm nhập sâu`,
    "invading-chariot": ({ enemy, piece, kept }) =>
      `${piece} của ${enemy} ${still(kept)}thọc sâu vào hậu phương`,
    "hobbled-horse": ({ side, piece, kept }) => `${piece} của ${side} ${still(kept)}không có nước đi an toàn`,
    "lost-pawn": ({ side, piece }) => `${side} mất ${piece}`,
    "lost-development": ({ side, piece }) => `${side} chậm ra ${piece}`,
  },
  follows: (fact, move, later) => `${later ? "về sau, đến" : "sau"} ${move}, ${fact}`,
  instead: (fact, move, later) => `nếu đi ${move} thì ${later ? "về sau " : ""}${fact}`,
  because: ": ",
  and: "; ",
  stop: ".",

  grades: { inaccuracy: "Nước yếu: ", mistake: "Nước sai: ", blunder: "Sai nặng: " },
  better: (move) => ` Nên đi ${move}.`,
  merits: {
    "only-move": () => "nước duy nhất; mọi nước khác đều sai",
    sacrifice: (piece) => `thí ${piece} chính xác`,
  },
  goodMove: "Nước hay: ",
  mates: (title) => `Sát pháp: ${title}`,
  standings: {
    "red-winning": "Đỏ thắng thế",
    "red-better": "Đỏ ưu",
    "red-edge": "Đỏ hơi ưu",
    level: "cân bằng",
    "black-edge": "Đen hơi ưu",
    "black-better": "Đen ưu",
    "black-winning": "Đen thắng thế",
  },
  swing: (before, after) => `từ ${before} thành ${after}`,
  turningPoints: (points) => `Bước ngoặt: ${points.join("; ")}.`,
  accuracy: (red, black) => `Độ chính xác: Đỏ ${red}, Đen ${black}.`,

  hintIdeas: {
    mate: (title) => `Bạn có đòn sát${named(title)}.`,
    material: (title) => `Bạn có thể ăn hơn quân${named(title)}.`,
    "escape-check": () => "Hãy tìm cách đỡ chiếu tốt nhất.",
    "stop-mate": () => "Đối phương đang dọa sát. Hãy hóa giải.",
    "save-piece": () => "Một quân của bạn đang bị dọa bắt.",
    check: () => "Hãy tìm một nước chiếu có ích.",
    capture: () => "Hãy tìm một nước ăn quân có lợi.",
    attack: () => "Hãy bắt quân để tranh tiên.",
    develop: () => "Hãy ra thêm quân.",
    "advance-pawn": () => "Hãy dùng đến Tốt.",
    guard: () => "Hãy củng cố cửu cung.",
    improve: () => "Hãy đưa một quân đến vị trí tốt hơn.",
  },
  hintPiece: (piece) => `Hãy đi ${piece}.`,
  hintMove: (move) => `Hãy đi ${move}.`,

  players: {
    red: "(Đỏ)",
    black: "(Đen)",
    heads: ["Kỳ thủ", "Ván", "Nước", "Chính xác"],
    motifs: "Đòn bỏ sót",
  },
};
