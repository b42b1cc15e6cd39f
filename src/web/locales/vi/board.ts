import type { Catalogue } from "../catalogue.ts";

export const board: Catalogue["board"] = {
  board: "Bàn cờ tướng. Phím mũi tên chọn điểm; phím Enter nhấc và đặt quân.",
  point: (file, rank, side) => `lộ ${file}, hàng ${rank}${side && ` bên ${side}`}`,
  reachable: "đi được",
  spokenMove: (piece, from, to) => `${piece}, từ ${from} đến ${to}`,
  takes: (piece) => `ăn ${piece}`,
  check: "chiếu",
  stillInCheck: "Tướng đang bị chiếu, và nước đó không giải được chiếu.",
  illegal: {
    "not-a-move": "Một nước đi phải từ điểm này sang điểm khác.",
    "no-piece": "Ở điểm đó không có quân.",
    "wrong-side": "Đang là lượt của bên kia.",
    "own-piece": "Ở đó đã có quân của bạn.",
    "wrong-shape": "Quân này không đi như vậy.",
    "horse-leg": "Mã bị cản chân.",
    "elephant-eye": "Tượng bị cản mắt.",
    river: "Tượng không được qua sông.",
    palace: "Tướng và Sĩ không được ra khỏi cung.",
    "pawn-sideways": "Tốt qua sông mới được đi ngang.",
    blocked: "Có quân khác chặn đường.",
    "cannon-screen": "Pháo ăn quân phải có đúng một ngòi.",
    "generals-face": "Hai Tướng không được đối mặt.",
    "general-in-check": "Đi như vậy thì Tướng của bạn bị chiếu.",
  },
};
