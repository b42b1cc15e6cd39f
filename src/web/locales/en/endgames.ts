const moves = (n: number): string => `${n} ${n === 1 ? "move" : "moves"}`;

export const endgames = {
  studies: {
    "chariot-general": "Chariot against the bare general",
    "pawn-general": "Pawn against the bare general",
    "horse-general": "Horse against the bare general",
    "cannons-general": "Two cannons against the bare general",
    "chariot-advisors": "Chariot against two advisors",
    "chariot-elephants": "Chariot against two elephants",
    "chariot-advisors-elephant": "Chariot against two advisors and an elephant",
    "chariot-advisor-elephants": "Chariot against an advisor and two elephants",
    "chariot-full-guard": "Chariot against a badly placed full guard",
    "horse-advisor": "Horse against advisor",
    "horse-elephant": "Horse against a badly placed elephant",
    "horse-pawn-elephant": "Horse and pawn against elephant",
    "horse-pawn-advisors": "Horse and pawn against two advisors",
    "cannon-general": "Cannon and advisor against the bare general",
    "cannon-advisor": "Cannon and advisor against advisor",
    "cannon-elephant": "Cannon and advisor against elephant",
    "cannon-advisors": "Cannon and advisor against two advisors",
    "cannons-advisors": "Two cannons against two advisors",
    "pawn-advisor": "Pawn against a badly placed advisor",
    "pawns-advisors": "Two pawns against two advisors",
    "pawns-elephants": "Two pawns against two elephants",
    "hold-pawn-advisor": "Advisor against pawn",
    "hold-horse-elephant": "Elephant against horse",
    "hold-horse-advisors": "Two advisors against horse",
    "hold-cannon-elephants": "Two elephants against cannon and advisor",
    "hold-pawns": "Advisor and elephant against two pawns",
    "hold-chariot": "The full guard against a chariot",
  },
  title: "Classical endings",
  introduction:
    "Win them, or hold them, against perfect play. You are told the moment a move throws the result away.",
  groups: {
    basic: "First steps",
    chariot: "Chariot",
    horse: "Horse",
    cannon: "Cannon",
    pawn: "Pawns",
    hold: "Hold the draw",
  },
  advice: {
    basic:
      "A side with no legal move loses. Your general takes part too: the other may not face it on an open file.",
    chariot:
      "Take the centre file with your general. Pin the defenders or drive them apart, and win one with a double attack.",
    horse:
      "Tie the general down with the horse, and wait with your own general until the defender has to give way.",
    cannon:
      "A cannon needs a screen, and it can bring its own: an advisor, or the other cannon. Your general guards a second file.",
    pawn: "A pawn never steps back, so do not advance it without need. When in doubt, wait with your general.",
    hold: "Keep the defenders where they protect each other, and always leave yourself a harmless move to make.",
  },
  passed: "Passed",
  passedCount: (passed: number, all: number) => `${passed} of ${all} passed`,
  stored: (count: number, megabytes: string) =>
    `Tables kept on this device: ${count}, ${megabytes} MB. They are built again when needed.`,
  removeTables: "Remove them",
  goalWin: "Red to play and win",
  goalHold: "Black to play and draw",
  winning: (n: number) => `You can mate in ${n}.`,
  holding: (played: number, all: number) => `Still a draw. Moves held: ${played} of ${all}.`,
  fastest: "The fastest way. ",
  slower: (n: number) => `That still wins, but takes ${moves(n)} longer. `,
  spoiledWin: (move: string, better: string) =>
    `${move} throws the win away: it is now a draw. ${better} wins.`,
  spoiledDraw: (move: string, n: number, better: string) =>
    `${move} throws the draw away: you can now be mated in ${n}. ${better} holds.`,
  sentence: (text: string) => `${text}. `,
  won: (played: number, best: number) =>
    played <= best
      ? `You won in ${moves(played)}, which cannot be bettered.`
      : `You won in ${moves(played)}; it can be done in ${best}.`,
  held: "You held the draw.",
  failed: "The result has slipped away.",
  tryAgain: "Try another move",
  nextStudy: "Next ending",
  allStudies: "All endings",
  list: "Endings",
  flip: "Flip",
  restart: "Restart",
  takeBack: "Undo",
  hint: "Hint",
  analyse: "Analyse",
  table: "Endgame table",
  building: "Working out this ending…",
  build: "Build the tables",
  offer: (memory: number, disk: number) =>
    `The tables for this ending need up to ${memory} MB of memory to build, and ${disk} MB to keep.`,
  tooLarge: "The table for this ending is too large to build in a browser.",
  notCovered:
    "Exact results appear here when one side has one or two attacking pieces and the other has none.",
  notKept: "The browser would not store the tables, so they will be built again next time.",
  drawn: "Draw",
  mates: (side: string, n: number) => `${side} mates in ${n}`,
  hasWon: (side: string) => `${side} has won`,
  results: {
    win: (n: number) => `Win in ${n}`,
    loss: (n: number) => `Loss in ${n}`,
    draw: (_: number): string => "Draw",
  },
  overLimit: "The limit on moves without a capture would draw this line first.",
  addLine: "Add the line",
  solver: "Mate solver",
  findMate: "Find mate",
  searchLonger: "Search longer",
  searching: "Searching…",
  noMate: (n: number) => `There is no mate within ${moves(n)}.`,
  noneYet: (all: number, checks: number) =>
    `No mate found so far. There is none within ${moves(all)}, and none by unbroken checks within ${checks}.`,
  proofs: {
    all: (_: number): string => "Proved shortest, quiet moves included.",
    checks: (n: number) =>
      `Proved shortest among mates by unbroken checks. Quiet moves are ruled out up to mate in ${n}.`,
    unproved: (n: number) => `Forced, but not proved shortest. There is no mate within ${moves(n)}.`,
  },
  otherKeys: "Other first moves that mate as fast:",
};
