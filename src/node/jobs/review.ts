import * as v from "valibot";
import type { Searcher } from "../../engine/ask.ts";
import { Engine } from "../../engine/engine.ts";
import { FACTS, MATE_PATTERNS, TACTICS } from "../../motifs/types.ts";
import { judgeMoves, MAX_NODES, MAX_PLIES, MIN_NODES } from "../../review/review.ts";
import type { Judgement, PlayedLine, Search } from "../../review/types.ts";
import { COLORS, ROLES } from "../../rules/codes.ts";
import { type RuleSet, rulesSchema } from "../../rules/rule-set.ts";
import { FORFEITS } from "../../rules/verdict.ts";
import { OutsideEngine } from "../outside/engine.ts";
import { commandOf, type JobKind, whole } from "./kind.ts";

/** The moves of a game from index `first` up to `end`. */
export interface ReviewInput extends PlayedLine {
  first: number;
  end: number;
  nodes: number;
  /** Absent for the usual ones, so that such jobs stay those of older checkpoints. */
  rules?: RuleSet;
  /** Another engine: on the user's own machine a command, and on a worker only a name from its list. */
  engine?: string;
}

const move = v.pipe(v.string(), v.regex(/^([a-i]\d){2}$/));
const line = v.pipe(v.array(move), v.maxLength(MAX_PLIES));
const color = v.picklist(COLORS);
const role = v.picklist(ROLES);
const score = v.strictObject({ cp: v.number(), mate: v.optional(v.number()) });
const square = v.pipe(v.string(), v.regex(/^[a-i]\d$/));
const squares = v.pipe(v.array(square), v.maxLength(32));

const grounds = {
  line,
  played: v.optional(line),
  tactics: v.optional(
    v.array(v.strictObject({ name: v.picklist(TACTICS), squares, index: whole(0, MAX_PLIES) })),
  ),
  patterns: v.optional(v.array(v.strictObject({ name: v.picklist(MATE_PATTERNS), squares }))),
  facts: v.optional(v.array(v.strictObject({ name: v.picklist(FACTS), color, square, line }))),
};

const reason = v.union([
  v.strictObject({
    kind: v.picklist(["allows-mate", "missed-mate"]),
    mateIn: whole(1, MAX_PLIES),
    ...grounds,
  }),
  v.strictObject({
    kind: v.picklist(["loses-piece", "missed-piece"]),
    piece: v.strictObject({ color, role, square }),
    captureIndex: whole(0, MAX_PLIES),
    inReturn: v.array(role),
    besides: v.optional(v.array(role)),
    ...grounds,
  }),
  v.strictObject({ kind: v.picklist(FORFEITS), ...grounds }),
  v.strictObject({ kind: v.literal("better-move"), ...grounds }),
]);

const judgement = v.strictObject({
  ply: whole(1, MAX_PLIES),
  color,
  move,
  grade: v.picklist(["best", "good", "inaccuracy", "mistake", "blunder"]),
  before: score,
  after: score,
  lostChance: v.number(),
  best: line,
  reason: v.optional(reason),
  motifs: v.optional(
    v.array(v.strictObject({ name: v.picklist([...TACTICS, ...MATE_PATTERNS, ...FACTS]), squares })),
  ),
  merit: v.optional(v.picklist(["only-move", "sacrifice"])),
});

const engines = new WeakMap<Uint8Array, Engine>();

/** This thread's outside engines by command, kept so that each starts only once. */
const outsiders = new Map<string, OutsideEngine>();

function ownSearch(network: Uint8Array): Search {
  const engine = engines.get(network) ?? new Engine({ network });
  engines.set(network, engine);
  engine.newGame();
  return (request) => engine.search(request);
}

function outsideSearch(command: string): Searcher {
  const engine = outsiders.get(command) ?? new OutsideEngine(command);
  outsiders.set(command, engine);
  engine.newGame();
  const onRestart = ({ message }: Error): void => console.error(`qiju: ${message}; starting it again`);
  return { ask: (request) => engine.ask(request, { onRestart }) };
}

export const reviewJob: JobKind<ReviewInput, Judgement[]> = {
  name: "review",
  input: v.strictObject({
    fen: v.pipe(v.string(), v.maxLength(400)),
    moves: line,
    first: whole(0, MAX_PLIES),
    end: whole(0, MAX_PLIES),
    nodes: whole(MIN_NODES, MAX_NODES),
    rules: v.optional(rulesSchema),
    engine: v.optional(v.pipe(v.string(), v.maxLength(4096))),
  }),
  result: v.array(judgement),
  usesNetwork: true,
  run({ fen, moves, first, end, nodes, rules, engine }, context) {
    return judgeMoves(
      { fen, moves },
      [first, Math.min(end, moves.length)],
      engine === undefined ? ownSearch(context.network) : outsideSearch(commandOf(engine, context)),
      { nodes, rules },
    );
  },
};
