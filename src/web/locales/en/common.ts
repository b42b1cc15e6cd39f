/** Words that many screens use. */
export const common = {
  colors: { red: "Red", black: "Black" },
  pieces: {
    red: {
      general: "red general",
      advisor: "red advisor",
      elephant: "red elephant",
      horse: "red horse",
      chariot: "red chariot",
      cannon: "red cannon",
      pawn: "red pawn",
    },
    black: {
      general: "black general",
      advisor: "black advisor",
      elephant: "black elephant",
      horse: "black horse",
      chariot: "black chariot",
      cannon: "black cannon",
      pawn: "black pawn",
    },
  },
  cancel: "Cancel",
  close: "Close",
  loading: "Loading…",
  flip: "Flip the board",
  undo: "Undo",
  redo: "Redo",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
};
