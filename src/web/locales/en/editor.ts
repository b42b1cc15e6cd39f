export const editor = {
  palette: "Pieces to place",
  movePieces: "Move pieces",
  erase: "Remove pieces",
  help: "Choose a piece, then press the points for it. Drag a piece to move it, or off the board to remove it.",
  turn: "Side to move",
  toMove: (side: string): string => `${side} to move`,
  initial: "Start position",
  clear: "Clear",
  search: "Find this position in my library",
  play: "Play",
  analyse: "Analyse",
  unreadable: (cause: string): string => `This is not a FEN: ${cause}.`,
};
