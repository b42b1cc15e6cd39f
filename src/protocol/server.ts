import { InputError } from "../base/errors.ts";
import type { SearchInfo, SearchResult } from "../engine/types.ts";
import { formatFen } from "../notation/fen.ts";
import { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { completeRules } from "../rules/rule-set.ts";
import type { Move } from "../rules/types.ts";
import { type ProtocolName, parseWireMove } from "./dialect.ts";
import { type EngineOpener, EngineSlot } from "./engine-slot.ts";
import { parseGo } from "./go.ts";
import { MAX_LINE_LENGTH } from "./lines.ts";
import { DEFAULT_SETTINGS, declareOptions, type EngineSettings, parseSetOption } from "./options.ts";
import { parsePosition } from "./position.ts";
import { type Dialect, formatBestMove, formatInfo, formatLost, formatMessage } from "./replies.ts";

export interface ProtocolHost {
  readonly version: string;
  /** Appears under UCI as Fairy-Stockfish does: declares `UCI_Variant`, and counts the ranks from 1. */
  readonly declaresVariant?: boolean;
  write(line: string): void;
  /** Called after the handshake has been answered, so it may be slow. */
  openEngine: EngineOpener;
  /** Called once, when all replies have been written after `quit` or the end of the input. */
  exit(): void;
}

interface Command {
  readonly name: string;
  /** The rest of the line, or `undefined` if the line is too long. */
  readonly text: string | undefined;
}

/** Queued when the input ends. No line can have this name. */
const END_OF_INPUT = "";

/** A `go` that has begun and has not been answered. */
interface Thought {
  readonly infinite: boolean;
  readonly limited: boolean;
  readonly ponders: boolean;
  readonly stop: AbortController;
  readonly hit: AbortController;
  /** How many of the waiting commands have been looked at on its behalf. */
  seen: number;
  /** The answer, once the search has ended. */
  reply?: string;
}

/**
 * The engine's side of UCI and UCCI: lines in, lines out. Commands run in the order in which they came.
 * While the engine thinks, only `stop`, `ponderhit`, `isready` and `quit` overtake those that wait.
 */
export class ProtocolServer {
  private readonly host: ProtocolHost;
  private readonly slot: EngineSlot;
  private readonly waiting: Command[] = [];
  private protocol: ProtocolName = "uci";
  private settings: EngineSettings = DEFAULT_SETTINGS;
  /** Absent after a `position` that was refused, so that no answer is given for the one before it. */
  private game: Referee | undefined = new Referee();
  private banned: Move[] = [];
  private thought?: Thought;
  private busy = false;
  private ended = false;

  constructor(host: ProtocolHost) {
    this.host = host;
    if (host.declaresVariant) this.settings = { ...this.settings, ranks: "1-10" };
    this.slot = new EngineSlot((evalFile) =>
      host.openEngine(evalFile, (error) => this.complain("setoption", error)),
    );
  }

  /** Takes one line of input. Never throws. */
  receive(line: string): void {
    // `trim` also removes a byte-order mark.
    const trimmed = line.trim();
    if (trimmed === "") return;
    const [word] = trimmed.split(/\s/, 1);
    const text = line.length > MAX_LINE_LENGTH ? undefined : trimmed.slice(word.length).trim();
    this.enqueue({ name: word.toLowerCase(), text });
  }

  /** The input has ended: finishes the searches that have a limit, stops the others, and exits. */
  end(): void {
    this.enqueue({ name: END_OF_INPUT, text: "" });
  }

  private get dialect(): Dialect {
    return { protocol: this.protocol, ranks: this.protocol === "uci" ? this.settings.ranks : "0-9" };
  }

  private enqueue(command: Command): void {
    if (this.ended) return;
    this.ended = command.name === "quit" || command.name === END_OF_INPUT;
    this.waiting.push(command);
    void this.advance();
  }

  private async advance(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    for (;;) {
      if (this.thought) this.attend(this.thought);
      const command = this.thought ? undefined : this.waiting.shift();
      if (!command) break;
      try {
        await this.execute(command);
      } catch (error) {
        this.complain(command.name.slice(0, 40), error);
      }
    }
    this.busy = false;
  }

  /** Acts on what has come since a search began, and gives its answer when that is due. */
  private attend(thought: Thought): void {
    const { stop, hit } = thought;
    const pondering = (): boolean => thought.ponders && !hit.signal.aborted;
    const endsAlone = (): boolean => thought.limited && !pondering();
    while (
      !stop.signal.aborted &&
      thought.seen < this.waiting.length &&
      !(this.settings.batch && endsAlone())
    ) {
      const { name } = this.waiting[thought.seen++];
      const overdue = (name === "go" || name === END_OF_INPUT) && !endsAlone();
      if (name === "isready") {
        this.waiting.splice(--thought.seen, 1);
        this.host.write("readyok");
      } else if (name === "ponderhit" && pondering()) {
        hit.abort();
      } else if (name === "stop" || name === "quit" || overdue) {
        // The command stays in the queue, as it also ends each `go` that waits before it.
        stop.abort();
      }
    }
    if (thought.reply && (stop.signal.aborted || !(thought.infinite || pondering()))) {
      this.host.write(thought.reply);
      this.thought = undefined;
    }
  }

  private async execute({ name, text }: Command): Promise<void> {
    const words = text?.split(/\s+/).filter(Boolean) ?? [];
    // The Cyclone dialect leaves out the word "position", and always counts the ranks from 0.
    const bare = name === "fen" || name === "startpos";
    if (bare || name === "ucicyclone") this.settings = { ...this.settings, ranks: "0-9" };
    if (bare) words.unshift(name);
    if (bare || name === "position") {
      this.game = undefined;
      this.banned = [];
    }
    if (text === undefined && name !== "go" && name !== "quit") {
      throw new InputError("protocol.line", `a line has at most ${MAX_LINE_LENGTH} characters`);
    }
    switch (name) {
      case "uci":
      case "ucci":
        return this.greet(name);
      case "ucicyclone":
        return this.greet("uci");
      case "isready":
        return this.answerWhenReady();
      case "setoption":
        return this.setOption(text ?? "");
      case "ucinewgame":
        return this.newGame();
      case "position":
      case "fen":
      case "startpos":
        this.game = parsePosition(words, this.dialect.ranks);
        return;
      case "banmoves":
        return this.ban(words);
      case "go":
        return this.think(text === undefined ? ["(too long)"] : words);
      case "probe":
        return this.host.write("pophash");
      case "d":
        return this.host.write(`Fen: ${formatFen(this.currentGame().position)}`);
      // With no search to end, any answer could be taken for that of the next one.
      case "stop":
      case "ponderhit":
      case "debug":
      case "register":
        return;
      case "quit":
      case END_OF_INPUT:
        if (name === "quit" && this.protocol === "ucci") this.host.write("bye");
        this.slot.close();
        return this.host.exit();
      default:
        throw new InputError("protocol.command", "there is no such command");
    }
  }

  private complain(place: string, error: unknown): void {
    this.host.write(formatMessage(`error: ${place}: ${error instanceof Error ? error.message : error}`));
  }

  private currentGame(): Referee {
    if (!this.game) throw new InputError("protocol.position", "the last position was refused");
    return this.game;
  }

  private async greet(protocol: ProtocolName): Promise<void> {
    this.protocol = protocol;
    const identity = [`id name Qiju ${this.host.version}`, "id author the Qiju contributors"];
    for (const line of [...identity, ...declareOptions(protocol, this.host.declaresVariant), `${protocol}ok`])
      this.host.write(line);
    // Some interfaces never send `isready`, so get ready now rather than on their clock.
    await this.slot.get(this.settings);
  }

  private async answerWhenReady(): Promise<void> {
    try {
      await (await this.slot.get(this.settings)).ready();
    } catch (error) {
      this.complain("isready", error);
    }
    this.host.write("readyok");
  }

  private async setOption(text: string): Promise<void> {
    const change = parseSetOption(text, this.protocol);
    if (change === "new-game") return this.newGame();
    const settings = { ...this.settings, ...change };
    await this.slot.get(settings);
    this.settings = settings;
  }

  private async newGame(): Promise<void> {
    this.banned = [];
    (await this.slot.get(this.settings)).newGame();
  }

  private ban(words: readonly string[]): void {
    const moves = words.map((word) => parseWireMove(word, this.dialect.ranks));
    this.banned = [...new Set([...this.banned, ...moves])].filter((move) => move !== undefined);
    const stray = words[moves.indexOf(undefined)];
    if (stray) throw new InputError("protocol.move", `"${stray}" is not a move`);
  }

  private async think(words: readonly string[]): Promise<void> {
    const { dialect, settings } = this;
    const go = parseGo(words, this.game?.position ?? Position.initial(), dialect.ranks, settings);
    if (go.faults.length > 0) this.complain("go", go.faults.slice(0, 3).join("; "));
    const thought: Thought = {
      infinite: go.infinite,
      limited: go.limited,
      ponders: go.request.ponder === true,
      stop: new AbortController(),
      hit: new AbortController(),
      seen: 0,
    };
    this.thought = thought;
    const answer = (result: Pick<SearchResult, "move" | "ponder">): void => {
      thought.reply = formatBestMove(result, dialect);
      void this.advance();
    };
    const fail = (error: unknown): void => {
      this.complain("go", error);
      answer({});
    };
    let shown = "";
    const show = (info: SearchInfo): void => {
      const lines = formatInfo(info, dialect);
      if (lines.join() !== shown) for (const line of lines) this.host.write(line);
      shown = lines.join();
    };
    try {
      const game = this.currentGame();
      if (game.position.legalMoves().length === 0) {
        this.host.write(formatLost(dialect));
        return answer({});
      }
      const request = {
        ...go.request,
        fen: formatFen(game.start),
        moves: game.moves,
        bannedMoves: this.banned,
        multiPv: settings.multiPv,
        level: settings.level,
        // Whoever analyses wants to see a search.
        useBook: settings.ownBook && !go.infinite,
        rules: completeRules(settings),
      };
      const options = { hurry: thought.stop.signal, ponderHit: thought.hit.signal, onInfo: show };
      (await this.slot.get(settings)).ask(request, options).then((result) => {
        show(result);
        answer(result);
      }, fail);
    } catch (error) {
      fail(error);
    }
  }
}
