/** The words of `<qiju-board>`, which holds every language at once. The app does not load them. */
export const element = {
  board: "Xiangqi board",
  reachable: "legal move",
  game: "Game",
  toMove: (side: string): string => `${side} to move`,
  right: "Right. Go on.",
  wrong: "Not that move. Try again.",
  solved: "Solved!",
  hint: "Hint",
  solution: "Solution",
  again: "Start again",
};
