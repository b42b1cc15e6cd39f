import { InputError } from "../base/errors.ts";
import { type AskOptions, heedSignals, type Searcher } from "../engine/ask.ts";
import { loadRequest } from "../engine/request.ts";
import type { SearchClock, SearchRequest, SearchResult } from "../engine/types.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { decodeMove } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import type { RuleBookName } from "../rules/rule-set.ts";
import type { Color, Move } from "../rules/types.ts";
import { formatWireMove, optionKey, type ProtocolName, parseWireMove, type RankNumbers } from "./dialect.ts";
import { Reports } from "./reports.ts";

/** The two ends of the pipe to an engine. */
export interface EngineLink {
  send(line: string): void;
  /** The next line, or `undefined` if none comes in time. Rejects, saying why, once the engine is gone. */
  read(timeoutMs: number): Promise<string | undefined>;
}

export interface ClientSettings {
  /** Found by asking, if absent. */
  protocol?: ProtocolName;
  /** If absent, 1-10 for a UCI engine that declares `UCI_Variant`, and otherwise 0-9. */
  ranks?: RankNumbers;
  options: Record<string, string>;
  /** Passed on to an engine that offers it as a choice of its option `Rules`, as Qiju does. */
  ruleBook?: RuleBookName;
  /** Refuses the options that take free text, which may name a file. */
  refuseText?: boolean;
  /** Options from this machine's user, which are set first and may be text. */
  ownOptions?: Record<string, string>;
}

/** The engine answered, but not with a legal move. */
export class IllegalAnswer extends Error {}

/** How long an engine may take to answer `stop` before it counts as hung. */
const STOP_MS = 5000;
/** How long an engine may keep silent after `uci` before it is tried with `ucci`. */
const PROBE_MS = 1500;
const READY_MS = 30_000;
const UCCI_NAMES: Record<string, string> = { hash: "hashsize", ownbook: "usebook", tablepath: "egtbpaths" };

interface Declaration {
  name: string;
  type: string;
  choices: string[];
}

/**
 * The interface's side of UCI and UCCI. The protocols have no words for a request's `level`, `seed`, `useBook`
 * and `rules`. After any failure but an `InputError` or an `IllegalAnswer`, start the engine anew.
 */
export class EngineClient implements Searcher {
  /** What the engine calls itself. */
  name = "";
  private readonly link: EngineLink;
  private protocol: ProtocolName = "uci";
  private ranks: RankNumbers = "0-9";
  private readonly declared = new Map<string, Declaration>();
  private readonly board = new Board();
  private multiPv = 1;
  /** The latest search. An abandoned one still owes its `bestmove`, which the next must not take for its own. */
  private latest?: { stop(): void; ended: Promise<unknown> };
  private hung = false;

  constructor(link: EngineLink) {
    this.link = link;
  }

  /** Throws an `InputError` for an option that the engine lacks or refuses, and an `Error` if it fails. */
  async start(settings: ClientSettings): Promise<void> {
    await this.shakeHands(settings.protocol);
    const variants = this.declared.has("ucivariant");
    this.ranks = settings.ranks ?? (variants && this.protocol === "uci" ? "1-10" : "0-9");
    if (variants) this.set("UCI_Variant", "xiangqi");
    if (this.declared.has("usemillisec")) this.set("usemillisec", "true");
    // An engine's own book would play past the match's openings.
    for (const key of ["ownbook", "usebook"]) {
      const book = this.declared.get(key);
      if (book) this.set(book.name, "false");
    }
    const { ruleBook } = settings;
    if (ruleBook && this.declared.get("rules")?.choices.includes(ruleBook)) this.set("Rules", ruleBook);
    for (const [name, value] of Object.entries(settings.ownOptions ?? {})) this.set(name, value);
    for (const [name, value] of Object.entries(settings.options)) {
      this.set(this.declaredName(name, value, settings.refuseText), value);
    }
    await this.synchronise((line) => {
      const complaint = /^info (?:string|message) error:? (.*)/i.exec(line);
      if (complaint) throw new InputError("match.option", complaint[1]);
    });
  }

  async newGame(): Promise<void> {
    this.latest?.stop();
    await this.latest?.ended;
    this.link.send(this.protocol === "uci" ? "ucinewgame" : "setoption newgame");
    await this.synchronise();
  }

  /** Between searches, drops what the engine has left unread, such as UCCI's answer to a late `stop`. */
  async settle(): Promise<void> {
    await this.synchronise(undefined, STOP_MS);
  }

  async ask(request: SearchRequest, options: AskOptions = {}): Promise<SearchResult> {
    options.signal?.throwIfAborted();
    const allowed = loadRequest(this.board, request).map(decodeMove);
    const position = Position.fromBoard(this.board);
    const commands = this.formatSearch(request, position, allowed);
    let deadline = Infinity;
    let begun = false;
    const early: string[] = [];
    const order = (word: string): unknown => (begun ? this.link.send(word) : early.push(word));
    const stop = (): void => {
      if (deadline < Infinity) return;
      deadline = performance.now() + STOP_MS;
      order("stop");
    };
    const run = async (before: unknown): Promise<SearchResult> => {
      await before;
      options.signal?.throwIfAborted();
      const { multiPv = 1 } = request;
      const reports = new Reports(position, { ranks: this.ranks, ucciPoints: this.strictUcci, multiPv });
      if (allowed.length === 0) return reports.info();
      const lineOption = this.declared.get("multipv");
      if (lineOption && multiPv !== this.multiPv) this.set(lineOption.name, String(multiPv));
      this.multiPv = multiPv;
      begun = true;
      for (const line of [...commands, ...early]) this.link.send(line);
      while (!this.hung) {
        const last = await this.readUntil(/^(no)?bestmove\b/, STOP_MS / 5, (line) => {
          if (reports.note(line) && !options.signal?.aborted) options.onInfo?.(reports.info());
        });
        if (last) return this.resultOf(last, position, reports);
        this.hung = performance.now() > deadline;
      }
      throw new Error("it did not answer stop");
    };
    this.latest?.stop();
    const result = run(this.latest?.ended).finally(() => {
      begun = false;
    });
    this.latest = { stop, ended: result.catch(() => undefined) };
    return heedSignals(options, result, { stop, ponderHit: () => order("ponderhit") });
  }

  private resultOf(line: string, position: Position, reports: Reports): SearchResult {
    const words = line.split(/\s+/);
    const text = (words[1] ?? line).slice(0, 40);
    const [move, ponder] = reports.legalPart([text, words[2] === "ponder" ? words[3] : ""].filter(Boolean));
    const resigns = words.includes("resign");
    if (!move && !resigns) {
      const read = parseWireMove(text, this.ranks);
      const cause = read && position.whyIllegal(read)?.message;
      throw new IllegalAnswer(cause ? `${text} is illegal: ${cause}` : `"${text}" is not a move`);
    }
    const info = reports.info();
    if (move && info.lines.length > 0 && info.move !== move) info.lines[0].moves = [move];
    return { ...info, move, ponder, resigns };
  }

  private async readUntil(
    last: RegExp,
    timeoutMs: number,
    onLine?: (line: string) => void,
  ): Promise<string | undefined> {
    const deadline = performance.now() + timeoutMs;
    do {
      const line = (await this.link.read(deadline - performance.now()))?.trim();
      if (line === undefined || last.test(line)) return line;
      onLine?.(line);
    } while (performance.now() < deadline);
    return undefined;
  }

  private async shakeHands(protocol: ProtocolName | undefined): Promise<void> {
    const greet = (word: ProtocolName, ok: RegExp, timeoutMs: number): Promise<string | undefined> => {
      this.link.send(word);
      return this.readUntil(ok, timeoutMs, (line) => this.noteDeclaration(line));
    };
    let reply = await greet(protocol ?? "uci", /^ucc?iok$/, protocol ? READY_MS : PROBE_MS);
    if (!reply && !protocol) {
      reply = await greet("ucci", /^ucc?iok$/, READY_MS);
      // It was only slow. If it knows both protocols, it has now been switched to the second.
      if (reply === "uciok") reply = await greet("uci", /^uciok$/, READY_MS);
    }
    if (!reply) throw new Error(`it did not answer ${protocol ?? "uci or ucci"}`);
    this.protocol = reply === "uciok" ? "uci" : "ucci";
  }

  private async synchronise(onLine?: (line: string) => void, timeoutMs = READY_MS): Promise<void> {
    this.link.send("isready");
    if (!(await this.readUntil(/^readyok$/, timeoutMs, onLine))) throw new Error("it did not answer isready");
  }

  private noteDeclaration(line: string): void {
    if (line.startsWith("id name ")) this.name = line.slice(8, 88).trim();
    const [, name, type, rest] = /^option (?:name )?(.+?) type (\w+)(.*)/.exec(line) ?? [];
    // Late declarations in the other protocol's spelling must not replace the first.
    if (name && !this.declared.has(optionKey(name))) {
      const choices = [...rest.matchAll(/ var (\S+)/g)].map((match) => match[1]);
      this.declared.set(optionKey(name), { name, type, choices });
    }
  }

  private declaredName(name: string, value: string, refuseText = false): string {
    const key = optionKey(name);
    const option = this.declared.get(key) ?? this.declared.get(UCCI_NAMES[key]);
    if (!option) {
      const names = [...this.declared.values()].map((known) => known.name).join(", ");
      throw new InputError("match.option", `it has no option "${name}" (it has: ${names || "none"})`);
    }
    const plain =
      option.type !== "string" && (/^(-?\d+|true|false|)$/.test(value) || option.choices.includes(value));
    if (/\p{Cc}/u.test(value) || (refuseText && !plain)) {
      throw new InputError(
        "match.option",
        `a job may not set ${option.name} to text, which could name a file`,
      );
    }
    return option.name;
  }

  private set(name: string, value: string): void {
    const assignment =
      this.protocol === "uci" ? `name ${name}${value && ` value ${value}`}` : `${name} ${value}`;
    this.link.send(`setoption ${assignment.trim()}`);
  }

  /** Under UCCI, Fairy-Stockfish keeps UCI's milliseconds, `movetime` and centipawns. */
  private get strictUcci(): boolean {
    return this.protocol === "ucci" && !this.name.startsWith("Fairy-Stockfish");
  }

  private formatSearch(request: SearchRequest, position: Position, allowed: readonly Move[]): string[] {
    const list = (word: string, moves: readonly Move[] = []): string =>
      moves.length > 0 ? ` ${word} ${moves.map((move) => formatWireMove(move, this.ranks)).join(" ")}` : "";
    const fen = formatFen(parseFen(request.fen ?? INITIAL_FEN));
    const start = `position fen ${fen}${list("moves", request.moves)}`;
    const go = `go ${request.ponder ? "ponder " : ""}${this.formatLimits(request, position.turn)}`;
    const banned = position.legalMoves().filter((move) => !allowed.includes(move));
    if (banned.length === 0) return [start, go];
    return this.protocol === "uci"
      ? [start, go + list("searchmoves", allowed)]
      : [start, list("banmoves", banned).trim(), go];
  }

  private formatLimits(request: SearchRequest, turn: Color): string {
    const { moveTimeMs, nodes, depth, mateIn, clock, opponentClock = clock } = request;
    const seconds = this.strictUcci && !this.declared.has("usemillisec");
    const time = (ms: number): number => Math.max(1, Math.floor(seconds ? ms / 1000 : ms));
    const extra = ({ incrementMs: ms = 0 }: SearchClock): number => Math.floor(seconds ? ms / 1000 : ms);
    const limits: string[] = [];
    if (depth) limits.push(`depth ${depth}`);
    if (nodes) limits.push(`nodes ${nodes}`);
    if (mateIn && !this.strictUcci) limits.push(`mate ${mateIn}`);
    if (moveTimeMs !== undefined) {
      if (seconds && moveTimeMs < 1000) {
        throw new InputError(
          "match.limit",
          `it counts in whole seconds, and cannot move in ${moveTimeMs} ms`,
        );
      }
      // UCCI has no time for one move, but it has a clock with one move to go.
      limits.push(this.strictUcci ? `time ${time(moveTimeMs)} movestogo 1` : `movetime ${time(moveTimeMs)}`);
    }
    if (clock && opponentClock && this.protocol === "uci") {
      const [red, black] = turn === "red" ? [clock, opponentClock] : [opponentClock, clock];
      limits.push(`wtime ${time(red.remainingMs)} btime ${time(black.remainingMs)}`);
      limits.push(`winc ${extra(red)} binc ${extra(black)}`);
      if (clock.movesToGo) limits.push(`movestogo ${clock.movesToGo}`);
    } else if (clock && opponentClock) {
      const more = clock.movesToGo ? `movestogo ${clock.movesToGo}` : `increment ${extra(clock)}`;
      limits.push(`time ${time(clock.remainingMs)} ${more}`);
      limits.push(`opptime ${time(opponentClock.remainingMs)} oppincrement ${extra(opponentClock)}`);
    }
    return limits.join(" ") || (this.strictUcci ? "depth infinite" : "infinite");
  }
}
