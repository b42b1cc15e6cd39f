import { figure } from "./grammar.ts";

const moves = (count: number): string => `${count} move${count === 1 ? "" : "s"}`;

// Sentences that follow another start with the space that their language needs.
export const lab = {
  panel: "Search lab tools",
  tabs: { tree: "Tree", switches: "Switches", savings: "Savings", position: "Position" },
  nextCutoff: "Run to the next cutoff",
  toEnd: "Run to the end",
  scrubber: "Place in the search",
  visited: (nodes: number, all: number) => `Node ${figure(nodes)} of ${figure(all)}`,
  searching: "Recording the search…",
  search: "Run the search",
  tooLarge: (most: number) =>
    `This search has more than ${figure(most)} nodes, too many to replay. Turn on alpha-beta or lower the depth.`,

  root: "Root",
  chooses: { red: (side: string) => `${side}, max`, black: (side: string) => `${side}, min` },
  states: { waiting: "·", open: "?", searched: "", cut: "cut off" },
  progress: (searched: number, cut: number, all: number) =>
    `${searched} of ${moves(all)} searched, ${cut} cut off`,
  enter: "Go to where this move is tried",
  leave: "Go to where its value comes back",

  starts: (depth: number) =>
    `The search looks ${moves(depth)} ahead. Values are Red's: Red picks the highest and Black the lowest. Play, or step forward.`,
  passStarts: (pass: number, passes: number) =>
    `Pass ${pass} of ${passes} looks ${moves(pass)} ahead. Values are Red's: Red picks the highest and Black the lowest.`,
  tries: (side: string, move: string) => `${side} tries ${move}.`,
  reasons: {
    generated: "",
    history: " It comes early because it has caused cutoffs elsewhere.",
    capture: " Captures come first, the biggest prize before the rest.",
    table: " The table remembers it as the best move here.",
    "best-line": " It comes first because it was best in the last pass.",
  },
  evaluated: (value: string) => `The depth is used up, and the position evaluates to ${value}.`,
  searched: (move: string, value: string) =>
    `Every reply has been tried. The best is ${move}, so ${value} goes up.`,
  lost: (side: string, value: string) => `${side} has no legal move and loses: ${value}.`,
  drawn: "The game is drawn here: 0.00.",
  newBest: (side: string) => ` That is ${side}'s best so far.`,
  noBetter: (side: string, move: string) => ` For ${side} that is no better than ${move}.`,
  cutoff: (side: string, move: string, value: string, other: string, limit: string) =>
    `Cutoff: with ${move}, ${side} gets ${value}. ${other} is sure of ${limit} elsewhere, and will not come this way.`,
  skipped: (count: number) => (count > 0 ? ` ${moves(count)} skipped.` : " No move was left to skip."),
  fromTable: (value: string, count: number) =>
    `Other moves led to this position before. The table answers ${value}, with ${moves(count)} skipped.`,
  passEnds: (move: string, value: string) =>
    `This pass prefers ${move}, at ${value}. The next pass tries it first.`,
  ends: (move: string, value: string) => `The search is over: the best move is ${move}, at ${value}.`,

  depth: "Depth, in single moves",
  minimax: "Plain minimax",
  minimaxIdea: "Every move and every reply, with nothing below turned on.",
  techniques: {
    alphaBeta: "Alpha-beta",
    capturesFirst: "Captures first",
    history: "History heuristic",
    table: "Transposition table",
    deepening: "Iterative deepening",
  },
  ideas: {
    alphaBeta: "One refutation is enough: skip the other replies.",
    capturesFirst: "The sooner a strong move is tried, the more alpha-beta can skip.",
    history: "Try early the moves that have caused cutoffs before. Needs alpha-beta.",
    table: "Remember positions, since different move orders reach the same one.",
    deepening: "Search shallowly first, and try that best line first next time.",
  },
  ownSwitches: "Your switches",
  counting: "Counting nodes…",
  savingsHelp: (depth: number) =>
    `Nodes visited at depth ${depth}, on a logarithmic scale; the hatching is what was saved. Each bar adds one technique and is compared with the bar above; yours is compared with minimax. In a shallow search a technique can cost more than it saves.`,

  examples: {
    skirmish: "A small skirmish",
    start: "The start position",
    middlegame: "Central cannon against screen horses",
    mate: "Mate in two",
  },
  ownPosition: "Your own position",
  use: "Use",
  badFen: (cause: string) => `This position cannot be used: ${cause}.`,
  useExample: "Open an example",
  positionHelp:
    "While the search stands at its root, you can also play a move on the board to search from there.",
  previousPosition: "Previous position",
  edit: "Open in the editor",
  analyse: "Analyse",
};
