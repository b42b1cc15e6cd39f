import { InputError } from "../../base/errors.ts";
import { adviceRequest, moveRequest, takesDraw } from "../../engine/game-requests.ts";
import type { ThreadedEngine } from "../../engine/threaded.ts";
import type { SearchRequest, SearchResult } from "../../engine/types.ts";
import { untilFlagMs } from "../../game/clock.ts";
import { type LiveEvent, LiveGame, type LiveSetup } from "../../game/live.ts";
import { tagsOf } from "../../game/live-record.ts";
import type { GameRecord } from "../../game/record.ts";
import { startEngine } from "../../node/engine.ts";
import { formatFen } from "../../notation/fen.ts";
import { formatMove, parseMove } from "../../notation/moves.ts";
import { opposite } from "../../rules/types.ts";
import { printable } from "../shared/report.ts";
import { SIDE_NAMES } from "../shared/verdict-text.ts";
import type { LineReader } from "./line-reader.ts";
import { saveRecord } from "./save.ts";
import {
  boardView,
  labelledMove,
  scoreSheet,
  scoreText,
  statusText,
  thinkingText,
  type ViewOptions,
  warningText,
} from "./view.ts";

export interface TerminalGameOptions {
  setup: LiveSetup;
  input: Pick<LineReader, "interactive" | "intercept" | "prompt" | "next" | "close">;
  view: ViewOptions;
  /** The longest that the computer thinks. */
  moveTimeMs?: number;
  seed?: number;
}

const UNCLOCKED_TIME_MS = 2000;
const HINT_TIME_MS = 1000;

const HELP = `Type a move as 炮二平五, C2.5, h2e2 or h2 e2, or one of:
  undo, redo   take back a move with its reply, or play them again
  hint         ask the computer for a move
  legal        list the legal moves
  moves        list the moves so far
  board, flip  show the board, or turn it round
  fen          print the position
  save FILE    write the game to a new PGN file
  draw         offer a draw, or accept one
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
    求和: "draw",
    认输: "resign",
    退出: "quit",
  }),
);

const ADVICE: Record<string, string> = {
  "unreadable-move": ", or type help",
  "game.over": ": type undo, new, save FILE or quit",
};

function commandOf(line: string): string {
  const word = line.trim().split(/\s/, 1)[0].toLowerCase();
  return SHORT_FORMS.get(word) ?? word;
}

/** One sitting at the terminal: games between any two players, until `quit` or the end of the input. */
export class TerminalGame {
  live: LiveGame;
  private readonly options: TerminalGameOptions;
  private readonly view: ViewOptions;
  private engine: ThreadedEngine | undefined;
  private flagTimer: NodeJS.Timeout | undefined;
  private over = false;

  constructor(options: TerminalGameOptions) {
    this.options = options;
    this.view = { ...options.view };
    this.live = this.begin();
  }

  async run(): Promise<void> {
    const { input } = this.options;
    const watching = this.live.people.length === 0;
    try {
      if (!watching) console.log("Type a move, such as 炮二平五, C2.5 or h2e2, or help.");
      this.show();
      while (!this.over && !(watching && this.live.outcome)) {
        const { mover, turn } = this.live;
        if (mover?.kind === "computer") await this.moveComputer(mover.level);
        else await this.obey((await input.next(mover ? `${SIDE_NAMES[turn]}> ` : "> ")) ?? "quit");
      }
    } finally {
      clearTimeout(this.flagTimer);
      input.close();
      await this.engine?.close();
    }
  }

  private begin(): LiveGame {
    const live = LiveGame.start(this.options.setup);
    live.listen((event) => this.hear(event));
    clearTimeout(this.flagTimer);
    return live;
  }

  private hear(event: LiveEvent): void {
    const { game } = this.live;
    const { notation } = this.view;
    if (event.type === "move") {
      const name =
        labelledMove(game, game.cursor, notation) + (notation === "iccs" ? "" : ` (${event.move})`);
      this.show(`${SIDE_NAMES[event.before.turn]} played ${name}.`);
    } else if (event.type === "end" && "ply" in event.outcome) console.log(statusText(this.live, notation));
    else if (event.type === "draw-declined") console.log(`${SIDE_NAMES[event.by]} declines the draw.`);
    else if (event.type === "warning") {
      if (this.options.input.interactive)
        console.log(`${warningText(event.risk)} Type it again to play it all the same.`);
      else console.error(warningText(event.risk));
    } else if (event.type === "change") this.watchFlag();
  }

  private watchFlag(): void {
    const { live } = this;
    clearTimeout(this.flagTimer);
    if (!live.clock?.running) return;
    const check = (): unknown =>
      live.checkFlag(Date.now()) ? this.options.input.prompt("> ") : this.watchFlag();
    this.flagTimer = setTimeout(check, untilFlagMs(live.clock, live.turn, Date.now()) + 1);
  }

  private show(news?: string): void {
    const status = statusText(this.live, this.view.notation);
    console.log(`\n${boardView(this.live.game, this.view)}\n${news ? `${news} ` : ""}${status}`);
  }

  /** Searches, showing progress. An empty line ends the search, and a command abandons it and is obeyed. */
  private async think(request: SearchRequest): Promise<SearchResult | undefined> {
    const { input, seed } = this.options;
    const { position } = this.live.game;
    const moveTimeMs = Math.min(request.moveTimeMs ?? Infinity, this.options.moveTimeMs ?? Infinity);
    const hurry = new AbortController();
    let command: string | undefined;
    input.intercept = (line) => {
      const word = commandOf(line);
      if (["undo", "new", "resign", "quit"].includes(word)) command = word;
      else if (word !== "") return false;
      hurry.abort();
      return true;
    };
    this.engine ??= startEngine();
    const result = await this.engine.ask(
      { ...request, moveTimeMs, seed },
      {
        hurry: hurry.signal,
        onInfo: (info) => input.prompt(thinkingText(position, info, this.view.notation)),
      },
    );
    input.intercept = undefined;
    if (input.interactive) process.stdout.write("\r\x1b[K");
    if (command) await this.obey(command);
    return command || this.live.outcome ? undefined : result;
  }

  private async moveComputer(level: number): Promise<void> {
    const { moveTimeMs = UNCLOCKED_TIME_MS } = this.options;
    const result = await this.think(moveRequest(this.live, level, moveTimeMs, Date.now()));
    if (!result) return;
    if (!result.move) throw new Error("the engine found no move");
    this.live.play(result.move, Date.now());
  }

  private advice(): Promise<SearchResult | undefined> {
    this.live.requireUnfinished();
    return this.think(adviceRequest(this.live, HINT_TIME_MS, Date.now()));
  }

  private async hint(): Promise<void> {
    const best = (await this.advice())?.lines[0];
    if (!best) return;
    const [move] = best.moves;
    const name = formatMove(this.live.game.position, move, this.view.notation);
    console.log(`Hint: ${name} (${move}), ${scoreText(best.score)}.`);
  }

  private async draw(): Promise<void> {
    const { live } = this;
    live.requireUnfinished();
    if (live.drawOffer && live.people.length === 2) return live.answerDraw(true, Date.now());
    const [from, to] = [live.speaker, opposite(live.speaker)];
    live.offerDraw(from, Date.now());
    if (live.players[to].kind === "person") {
      return console.log(
        `${SIDE_NAMES[from]} offers a draw. ${SIDE_NAMES[to]}: type draw to accept, or play on.`,
      );
    }
    const result = await this.advice();
    if (result) live.answerDraw(takesDraw(live, result), Date.now());
  }

  private movePerson(text: string): void {
    const { live } = this;
    live.requireUnfinished();
    const move = parseMove(live.game.position, text, this.view.notation);
    live.propose(move, Date.now());
    // A script cannot think again.
    if (live.warning && !this.options.input.interactive) live.play(move, Date.now());
  }

  private step(direction: "undo" | "redo"): void {
    const { live } = this;
    if (direction === "redo") live.requireUnfinished();
    // Computers on their own would only play the move again.
    if (live.people.length > 0 && (direction === "undo" ? live.canUndo : live.canRedo)) {
      live[direction](Date.now());
      this.show();
    } else console.log(`There is nothing to ${direction}.`);
  }

  /** The game as it stands on the board. */
  private record(): GameRecord {
    const { live } = this;
    const tags = tagsOf(live, live.outcome, (player) =>
      player.kind === "computer" ? `Qiju level ${player.level}` : "Human",
    );
    return { tags, fen: live.setup.fen, moves: live.game.movesTo().map((move) => ({ move })) };
  }

  private async obey(line: string): Promise<void> {
    const { live, view } = this;
    const { game } = live;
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
      undo: () => this.step("undo"),
      redo: () => this.step("redo"),
      hint: () => this.hint(),
      draw: () => this.draw(),
      resign: () => {
        live.requireUnfinished();
        live.resign(live.speaker, Date.now());
      },
      new: () => {
        this.live = this.begin();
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
      else this.movePerson(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(printable(error.message + (ADVICE[error.code] ?? "")));
    }
  }
}
