import { InputError } from "../../base/errors.ts";
import type { ThreadedEngine } from "../../engine/threaded.ts";
import type { SearchRequest, SearchResult } from "../../engine/types.ts";
import { Game } from "../../game/game.ts";
import type { GameRecord } from "../../game/record.ts";
import { startEngine } from "../../node/engine.ts";
import { formatFen } from "../../notation/fen.ts";
import { formatMove, parseMove } from "../../notation/moves.ts";
import type { Position } from "../../rules/position.ts";
import { Referee } from "../../rules/referee.ts";
import { type Color, type Move, opposite, winFor } from "../../rules/types.ts";
import { printable } from "../shared/report.ts";
import { SIDE_NAMES, verdictText } from "../shared/verdict-text.ts";
import { LineReader } from "./line-reader.ts";
import { saveRecord } from "./save.ts";
import { boardView, labelledMove, scoreSheet, scoreText, thinkingText, type ViewOptions } from "./view.ts";

/** A person, or the computer's level. */
export type Player = "human" | number;

export interface TerminalGameOptions {
  start: Position;
  players: Record<Color, Player>;
  view: ViewOptions;
  moveTimeMs: number;
  seed?: number;
}

const HINT_TIME_MS = 1000;

const HELP = `Type a move as 炮二平五, C2.5, h2e2 or h2 e2, or one of:
  undo, redo   take back a move with its reply, or play them again
  hint         ask the computer for a move
  legal        list the legal moves
  moves        list the moves so far
  board, flip  show the board, or turn it round
  fen          print the position
  save FILE    write the game to a new PGN file
  resign, new, quit`;

const SHORT_FORMS = new Map(
  Object.entries({
    u: "undo",
    r: "redo",
    h: "hint",
    q: "quit",
    exit: "quit",
    "?": "help",
    悔棋: "undo",
    提示: "hint",
    认输: "resign",
    退出: "quit",
  }),
);

function commandOf(line: string): string {
  const word = line.trim().split(/\s/, 1)[0].toLowerCase();
  return SHORT_FORMS.get(word) ?? word;
}

/** One sitting at the terminal: games between any two players, until `quit` or the end of the input. */
export class TerminalGame {
  private readonly options: TerminalGameOptions;
  private readonly view: ViewOptions;
  private readonly input = new LineReader();
  private engine: ThreadedEngine | undefined;
  private game: Game;
  private resigned: Color | undefined;
  /** A move that would lose by perpetual check or chase, and has been typed once. */
  private warnedOf: Move | undefined;
  private over = false;

  constructor(options: TerminalGameOptions) {
    this.options = options;
    this.view = { ...options.view };
    this.game = new Game(options.start);
  }

  async run(): Promise<void> {
    const watching = !Object.values(this.options.players).includes("human");
    try {
      if (!watching) console.log("Type a move, such as 炮二平五, C2.5 or h2e2, or help.");
      this.show();
      while (!this.over && !(watching && this.ending())) {
        const { turn } = this.game.position;
        const player = this.options.players[turn];
        if (player !== "human" && !this.ending()) await this.moveComputer(player);
        else
          await this.obey((await this.input.next(this.ending() ? "> " : `${SIDE_NAMES[turn]}> `)) ?? "quit");
      }
    } finally {
      this.input.close();
      await this.engine?.close();
    }
  }

  /** How the game has ended, in words. */
  private ending(): string | undefined {
    const { game, resigned } = this;
    if (resigned) {
      const winner = opposite(resigned);
      return `${winFor(winner)} ${SIDE_NAMES[winner]} wins: ${SIDE_NAMES[resigned]} resigned.`;
    }
    const verdict = game.verdictAt();
    return (
      verdict &&
      verdictText(verdict, (ply) => labelledMove(game, game.lineThrough()[ply - 1], this.view.notation))
    );
  }

  private show(news?: string): void {
    const { turn, inCheck } = this.game.position;
    const status = this.ending() ?? `${SIDE_NAMES[turn]} to move${inCheck ? ", in check" : ""}.`;
    console.log(`\n${boardView(this.game, this.view)}\n${news ? `${news} ` : ""}${status}`);
  }

  private play(move: Move): void {
    const { game } = this;
    const { turn } = game.position;
    const undone = game.cursor.children.at(0);
    if (undone && undone.move !== move) game.remove(undone);
    const name = labelledMove(game, game.play(move), this.view.notation);
    this.show(`${SIDE_NAMES[turn]} played ${name}${this.view.notation === "iccs" ? "" : ` (${move})`}.`);
  }

  /** Searches the position, showing progress. An empty line ends the search, and a command abandons it. */
  private async think(limits: SearchRequest): Promise<SearchResult | string> {
    const { game, input } = this;
    const { position } = game;
    this.engine ??= startEngine();
    const request = { fen: formatFen(game.start), moves: game.movesTo(), seed: this.options.seed, ...limits };
    const search = this.engine.search(request, (info) =>
      input.prompt(thinkingText(position, info, this.view.notation)),
    );
    let command: string | undefined;
    input.intercept = (line) => {
      const word = commandOf(line);
      if (["undo", "new", "resign", "quit"].includes(word)) command = word;
      else if (word !== "") return false;
      search.stop();
      return true;
    };
    const result = await search.result;
    input.intercept = undefined;
    if (input.interactive) process.stdout.write("\r\x1b[K");
    return command ?? result;
  }

  private async moveComputer(level: number): Promise<void> {
    const outcome = await this.think({ level, moveTimeMs: this.options.moveTimeMs, useBook: true });
    if (typeof outcome === "string") return this.obey(outcome);
    if (!outcome.move) throw new Error("the engine found no move");
    this.play(outcome.move);
  }

  private async hint(): Promise<void> {
    const outcome = await this.think({ moveTimeMs: Math.min(HINT_TIME_MS, this.options.moveTimeMs) });
    if (typeof outcome === "string") return this.obey(outcome);
    const [{ moves, score }] = outcome.lines;
    console.log(
      `Hint: ${formatMove(this.game.position, moves[0], this.view.notation)} (${moves[0]}), ${scoreText(score)}.`,
    );
  }

  private moveHuman(text: string): void {
    const { game } = this;
    const move = parseMove(game.position, text);
    const verdict = new Referee(game.start, game.movesTo()).verdictAfter(move);
    const loses = verdict?.result === winFor(opposite(game.position.turn));
    const warn = loses && this.input.interactive && this.warnedOf !== move;
    this.warnedOf = warn ? move : undefined;
    if (warn)
      console.log(
        `That loses by ${verdict.reason.replace("-", " ")}. Type it again to play it all the same.`,
      );
    else this.play(move);
  }

  /** Steps back or forward until it is a person's turn. */
  private step(direction: "back" | "forward"): void {
    const { game } = this;
    const from = game.cursor;
    const humanToMove = (): boolean => this.options.players[game.position.turn] === "human";
    while (game[direction]() && !humanToMove());
    // The computer's first move of the game cannot be taken back: it would only play again.
    if (direction === "back" && !humanToMove()) game.goTo(from);
    if (game.cursor === from) console.log(`There is nothing to ${direction === "back" ? "undo" : "redo"}.`);
    else this.show();
  }

  private record(): GameRecord {
    const { game, resigned, options } = this;
    const name = (player: Player): string => (player === "human" ? "Human" : `Qiju level ${player}`);
    const tags = {
      Red: name(options.players.red),
      Black: name(options.players.black),
      Result: resigned ? winFor(opposite(resigned)) : (game.verdictAt()?.result ?? "*"),
    };
    return { tags, fen: formatFen(game.start), moves: game.movesTo().map((move) => ({ move })) };
  }

  private requireUnfinished(): void {
    if (this.ending())
      throw new InputError("game.over", "the game is over: type undo, new, save FILE or quit");
  }

  private async obey(line: string): Promise<void> {
    const { game, view } = this;
    const commands: Record<string, () => unknown> = {
      "": () => {},
      help: () => console.log(HELP),
      board: () => this.show(),
      fen: () => console.log(formatFen(game.position)),
      moves: () => console.log(scoreSheet(game, view.notation).join("\n") || "No move has been played."),
      legal: () =>
        console.log(
          game.position
            .legalMoves()
            .map((move) => formatMove(game.position, move, view.notation))
            .sort()
            .join(" "),
        ),
      save: () => saveRecord(this.record(), line.trim().slice("save".length).trim(), view.notation),
      flip: () => {
        view.flipped = !view.flipped;
        this.show();
      },
      undo: () => {
        if (!this.resigned) return this.step("back");
        this.resigned = undefined;
        this.show();
      },
      redo: () => {
        this.requireUnfinished();
        this.step("forward");
      },
      hint: () => {
        this.requireUnfinished();
        return this.hint();
      },
      resign: () => {
        this.requireUnfinished();
        const { turn } = game.position;
        this.resigned = this.options.players[turn] === "human" ? turn : opposite(turn);
        console.log(this.ending());
      },
      new: () => {
        this.game = new Game(game.start);
        this.resigned = undefined;
        this.engine?.newGame();
        this.show();
      },
      quit: () => {
        this.over = true;
      },
    };
    try {
      const word = commandOf(line);
      if (Object.hasOwn(commands, word)) await commands[word]();
      else {
        this.requireUnfinished();
        this.moveHuman(line);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(printable(error.message + (error.code === "unreadable-move" ? ", or type help" : "")));
    }
  }
}
