import { type Random, seededRandom } from "../base/random.ts";
import { Evaluator } from "../nnue/evaluator.ts";
import { loadWeights, type Weights } from "../nnue/weights.ts";
import { Book, chooseBookMove } from "../openings/book.ts";
import { Board } from "../rules/board.ts";
import { decodeMove, encodeMove } from "../rules/codes.ts";
import { hasLegalMove } from "../rules/moves.ts";
import { Position } from "../rules/position.ts";
import { completeRules } from "../rules/rule-set.ts";
import { Budget, type Limits, type Signals } from "./budget.ts";
import { CompiledSearch } from "./compiled.ts";
import { DEFAULT_HASH_MB, HashTable, tableBytes } from "./hash-table.ts";
import { chooseMove, LEVELS, type Level } from "./levels.ts";
import type { Tuning } from "./parameters.ts";
import { loadRequest } from "./request.ts";
import { deepen, type RootMove, rootMoves } from "./root.ts";
import { describeScore, INFINITE, MATE } from "./score.ts";
import type { Search } from "./search.ts";
import {
  MAX_LEVEL,
  type SearchInfo,
  type SearchRequest,
  type SearchResult,
  type TableProbe,
} from "./types.ts";

export interface EngineOptions {
  /** The bytes of a network file. */
  network: Uint8Array;
  /** The size of the hash table, rounded down to a power of two; 16 if absent. */
  hashMb?: number;
  /** The bytes of an opening book. */
  book?: Uint8Array;
  /** Exact endgame results. */
  tables?: TableProbe;
  /** @internal Weights that threads share, in place of `network`, and this engine's seat in their memory. */
  shared?: { weights: Weights; seat: number };
  /** @internal */
  tuning?: Tuning;
}

/** During a long iteration, progress is reported this often. */
const REPORT_INTERVAL_MS = 250;
const LEVEL_HASH_MB = 1;
/** A book move is played only if a search of this depth finds it no worse than the best by this much. */
const BOOK_CHECK_DEPTH = 4;
const BOOK_CHECK_CP = 150;

function limitsFor(request: SearchRequest, level: Level | undefined): Limits {
  const depth = Math.max(1, Math.min(request.depth ?? Infinity, level?.depth ?? Infinity));
  const nodes = Math.max(1, Math.min(request.nodes ?? Infinity, level?.nodes ?? Infinity));
  const { moveTimeMs, clock, mateIn, ponder } = request;
  return { depth, nodes, moveTimeMs, clock, mateIn, ponder };
}

/** The engine on the calling thread, which a search blocks. `ThreadedEngine` runs it on others. */
export class Engine {
  private readonly searcher: Search;
  private table: HashTable;
  /** Weak levels start each move from an empty table of their own, and leave no errors in the main one. */
  private readonly levelTable = new HashTable(new ArrayBuffer(tableBytes(LEVEL_HASH_MB)));
  private readonly network: Uint8Array;
  /** For `evaluate`, which may be called in the middle of a search, and so cannot use the searcher's. */
  private evaluator: Evaluator | undefined;
  private readonly bookBytes: Uint8Array | undefined;
  private book: Book | undefined;
  private tables: TableProbe | undefined;
  private searches = 0;

  /** Throws an `InputError` if the network is damaged. */
  constructor(options: EngineOptions) {
    const { network, hashMb = DEFAULT_HASH_MB, book, tables, shared, tuning } = options;
    this.table = new HashTable(new ArrayBuffer(tableBytes(hashMb)));
    this.searcher = new CompiledSearch(
      shared?.weights ?? loadWeights(network),
      shared?.seat ?? 0,
      this.table,
      tuning,
    );
    this.network = network;
    this.bookBytes = book;
    this.tables = tables;
  }

  /** Forgets all earlier searches. After it, a search limited by nodes or depth always gives the same result. */
  newGame(): void {
    this.table.clear();
    this.forgetMoves();
  }

  /** @internal `newGame` for a thread whose table another clears. */
  forgetMoves(): void {
    this.searcher.forget();
    this.searches = 0;
  }

  /** @internal Takes over a hash table that threads may share, and the endgame tables. */
  attach(hash: ArrayBufferLike, tables: TableProbe | undefined): void {
    this.table = new HashTable(hash);
    this.tables = tables;
  }

  /** The network's opinion without any search, in centipawns for the side to move. */
  evaluate(position: Position): number {
    const board = position.toBoard(new Board());
    this.evaluator ??= new Evaluator(loadWeights(this.network));
    this.evaluator.reset(board);
    return this.evaluator.evaluate(board);
  }

  /** Searches until a limit of the request is reached. Throws an `InputError` for a bad FEN, move or limit. */
  search(request: SearchRequest, onInfo?: (info: SearchInfo) => void): SearchResult {
    return this.steer(request, ++this.searches, undefined, onInfo);
  }

  /** @internal `search` under the control of another thread. `serial` numbers the game's searches. */
  steer(
    request: SearchRequest,
    serial: number,
    signals?: Signals,
    onInfo?: (info: SearchInfo) => void,
  ): SearchResult {
    const search = this.searcher;
    const level = LEVELS.at((request.level ?? MAX_LEVEL) - 1);
    const budget = new Budget(limitsFor(request, level), signals);
    const allowed = loadRequest(search.board, request);
    if (allowed.length === 0) {
      const lines = hasLegalMove(search.board) ? [] : [{ score: describeScore(-MATE), moves: [] }];
      return { depth: 0, selectiveDepth: 0, nodes: 0, timeMs: 0, hashFull: 0, lines };
    }
    const seed = request.seed ?? Math.random() * 2 ** 31;
    const random = seededRandom(seed ^ search.board.hashLow());
    this.prepare(request, level, serial);
    const bookMove = request.useBook ? this.consultBook(allowed, level?.theory ?? 1, random) : undefined;
    if (bookMove) return { ...this.describe([bookMove], 1, BOOK_CHECK_DEPTH, budget), fromBook: true };

    search.oversight = level?.oversight ?? 0;
    search.oversightSeed = (random() * 2 ** 30) | 0;
    const moves = rootMoves(search, allowed);
    const shown = Math.max(1, Math.min(Math.floor(request.multiPv ?? 1), moves.length));
    const lineCount = Math.max(shown, Math.min(level?.candidates ?? 1, moves.length));
    const choiceSeed = (random() * 2 ** 30) | 0;
    const describe = (depth: number): SearchResult =>
      this.describe(moves, shown, depth, budget, level && chooseMove(level, moves, seededRandom(choiceSeed)));
    let reportedMs = 0;
    const report = (depth: number, finished: boolean): void => {
      if (!finished && budget.elapsedMs() < reportedMs + REPORT_INTERVAL_MS) return;
      reportedMs = budget.elapsedMs();
      onInfo?.(describe(depth));
    };
    return describe(deepen(search, moves, lineCount, budget, onInfo && report));
  }

  private prepare(request: SearchRequest, level: Level | undefined, serial: number): void {
    const search = this.searcher;
    search.rulings.follow(completeRules(request.rules));
    search.oversight = 0;
    search.tables = level ? undefined : this.tables;
    if (level || search.table === this.levelTable) search.forget();
    search.table = level ? this.levelTable : this.table;
    if (level) search.table.clear();
    search.table.beginSearch(serial);
  }

  /** A book move that is allowed, repeats nothing and survives a short search. */
  private consultBook(allowed: readonly number[], theory: number, random: Random): RootMove | undefined {
    if (!this.bookBytes || (theory < 1 && random() >= theory)) return undefined;
    this.book ??= new Book(this.bookBytes);
    const search = this.searcher;
    const position = Position.fromBoard(search.board);
    const known = this.book.moves(position).filter(({ move }) => allowed.includes(encodeMove(move)));
    const choice = chooseBookMove(known, position.turn, random, theory);
    if (!choice || search.board.previousOccurrence(search.board.ply) >= 0) return undefined;
    const [best, chosen] = [allowed, [encodeMove(choice)]].map((candidates) => {
      const moves = rootMoves(search, candidates);
      deepen(search, moves, 1, new Budget({ depth: BOOK_CHECK_DEPTH }));
      return moves[0];
    });
    return chosen.score >= best.score - BOOK_CHECK_CP ? chosen : undefined;
  }

  private describe(
    moves: RootMove[],
    shown: number,
    depth: number,
    budget: Budget,
    choice = moves[0],
  ): SearchResult {
    const search = this.searcher;
    const lines = moves
      .slice(0, shown)
      .filter(({ score }) => score > -INFINITE)
      .map(({ move, score, line }) => ({
        score: describeScore(score),
        moves: [move, ...line].map(decodeMove),
      }));
    return {
      depth,
      selectiveDepth: Math.max(depth, search.selectiveDepth),
      nodes: search.nodes,
      timeMs: Math.round(budget.elapsedMs()),
      hashFull: search.table.fullness(),
      progress: budget.progress(search.nodes, depth),
      lines,
      move: decodeMove(choice.move),
      ponder: choice.line.length > 0 ? decodeMove(choice.line[0]) : undefined,
    };
  }
}
