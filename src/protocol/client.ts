import { InputError } from "../base/errors.ts";
import type { Color, Move } from "../rules/types.ts";
import {
  CP_PER_UCCI_POINT,
  formatWireMove,
  optionKey,
  type ProtocolName,
  parseWireMove,
  type RankNumbers,
} from "./dialect.ts";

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
  /** Refuses the options that take free text, which may name a file. */
  refuseText?: boolean;
  /** Options from this machine's user, which are set first and may be text. */
  ownOptions?: Record<string, string>;
}

export interface Clock {
  remainingMs: number;
  incrementMs: number;
}

export interface Question {
  fen: string;
  moves: readonly Move[];
  turn: Color;
  moveTimeMs?: number;
  nodes?: number;
  depth?: number;
  clocks?: Record<Color, Clock>;
}

export interface Answer {
  /** The engine's own words for its move. */
  text: string;
  /** Absent if those are not a move. */
  move?: Move;
  resigns: boolean;
  /** The last score that it gave, for itself. A mate counts as `MATE_CP`. */
  cp?: number;
  depth?: number;
  nodes?: number;
}

const MATE_CP = 30_000;
/** How long an engine may keep silent after `uci` before it is tried with `ucci`. */
const PROBE_MS = 1500;
const READY_MS = 30_000;
const UCCI_NAMES: Record<string, string> = { hash: "hashsize", ownbook: "usebook", tablepath: "egtbpaths" };

interface Declaration {
  name: string;
  type: string;
  choices: string[];
}

/** The interface's side of UCI and UCCI. */
export class EngineClient {
  /** What the engine calls itself. */
  name = "";
  private readonly link: EngineLink;
  private protocol: ProtocolName = "uci";
  private ranks: RankNumbers = "0-9";
  private readonly declared = new Map<string, Declaration>();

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
    this.link.send(this.protocol === "uci" ? "ucinewgame" : "setoption newgame");
    await this.synchronise();
  }

  /** The engine's move, or `undefined` if it gives none in time. */
  async ask(question: Question, timeoutMs: number): Promise<Answer | undefined> {
    const moves = question.moves.map((move) => formatWireMove(move, this.ranks));
    const go = `go ${this.formatLimits(question)}`;
    this.link.send(`position fen ${question.fen}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`);
    this.link.send(go);
    const answer: Answer = { text: "", resigns: false };
    const last = await this.readUntil(/^(no)?bestmove\b/, timeoutMs, (line) => this.noteInfo(line, answer));
    if (last === undefined) return undefined;
    const words = last.split(/\s+/);
    answer.text = (words[1] ?? last).slice(0, 40);
    return { ...answer, move: parseWireMove(answer.text, this.ranks), resigns: words.includes("resign") };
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

  private async synchronise(onLine?: (line: string) => void): Promise<void> {
    this.link.send("isready");
    if (!(await this.readUntil(/^readyok$/, READY_MS, onLine))) throw new Error("it did not answer isready");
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

  private formatLimits({ turn, moveTimeMs, nodes, depth, clocks }: Question): string {
    const seconds = this.strictUcci && !this.declared.has("usemillisec");
    const time = (ms: number): number => Math.max(1, Math.floor(seconds ? ms / 1000 : ms));
    const extra = (ms: number): number => Math.floor(seconds ? ms / 1000 : ms);
    const limits: string[] = [];
    if (depth) limits.push(`depth ${depth}`);
    if (nodes) limits.push(`nodes ${nodes}`);
    if (moveTimeMs) {
      if (seconds && moveTimeMs < 1000) {
        throw new InputError(
          "match.limit",
          `it counts in whole seconds, and cannot move in ${moveTimeMs} ms`,
        );
      }
      // UCCI has no time for one move, but it has a clock with one move to go.
      limits.push(this.strictUcci ? `time ${time(moveTimeMs)} movestogo 1` : `movetime ${moveTimeMs}`);
    }
    if (clocks && this.protocol === "uci") {
      const { red, black } = clocks;
      limits.push(`wtime ${time(red.remainingMs)} btime ${time(black.remainingMs)}`);
      limits.push(`winc ${extra(red.incrementMs)} binc ${extra(black.incrementMs)}`);
    } else if (clocks) {
      const [own, other] = turn === "red" ? [clocks.red, clocks.black] : [clocks.black, clocks.red];
      limits.push(`time ${time(own.remainingMs)} increment ${extra(own.incrementMs)}`);
      limits.push(`opptime ${time(other.remainingMs)} oppincrement ${extra(other.incrementMs)}`);
    }
    return limits.join(" ");
  }

  private noteInfo(line: string, answer: Answer): void {
    if (!/^info (?!string|message)/.test(line) || / multipv (?!1\b)/.test(line)) return;
    const field = (name: string): number | undefined => {
      const digits = new RegExp(` ${name} (\\d{1,15})\\b`).exec(line)?.[1];
      return digits === undefined ? undefined : Number(digits);
    };
    answer.depth = field("depth") ?? answer.depth;
    answer.nodes = field("nodes") ?? answer.nodes;
    const [, unit, digits] = / score (cp |mate )?(-?\d{1,9})\b/.exec(line) ?? [];
    if (digits === undefined) return;
    const value = Number(digits);
    if (unit === "mate ") answer.cp = value > 0 ? MATE_CP : -MATE_CP;
    else answer.cp = !unit && this.strictUcci ? value * CP_PER_UCCI_POINT : value;
  }
}
