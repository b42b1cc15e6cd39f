export const board = {
  board: "Xiangqi board. Arrow keys choose a point; Enter picks a piece up and puts it down.",
  /** `side` is empty where the sentence has named the piece, and so the side that counts. */
  point: (file: string, rank: number, side: string): string =>
    `${side && `${side}'s `}file ${file}, rank ${rank}`,
  reachable: "legal move",
  spokenMove: (piece: string, from: string, to: string, _name: string): string =>
    `${piece}, ${from} to ${to}`,
  takes: (piece: string): string => `takes ${piece}`,
  check: "check",
  stillInCheck: "Your general is in check, and that move does not save it.",
  illegal: {
    "not-a-move": "A move goes from one point to another.",
    "no-piece": "There is no piece on that point.",
    "wrong-side": "It is the other side's turn.",
    "own-piece": "One of your own pieces stands there.",
    "wrong-shape": "That piece does not move that way.",
    "horse-leg": "The horse's leg is blocked.",
    "elephant-eye": "The elephant's eye is blocked.",
    river: "An elephant cannot cross the river.",
    palace: "The general and the advisors cannot leave the palace.",
    "pawn-sideways": "A pawn moves sideways only after crossing the river.",
    blocked: "Another piece is in the way.",
    "cannon-screen": "A cannon captures by jumping exactly one piece.",
    "generals-face": "The two generals would face each other.",
    "general-in-check": "That would put your own general in check.",
  },
};
