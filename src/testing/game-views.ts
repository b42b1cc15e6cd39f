// One set of tests of the game in progress, which the terminal and the app must both pass.
import { afterEach, expect, test, vi } from "vitest";
import type { Searcher } from "../engine/ask.ts";
import type { SearchRequest, SearchResult } from "../engine/types.ts";
import type { TimeControl } from "../game/clock.ts";
import type { LiveSetup } from "../game/live.ts";
import { type PlayerChoice, playersOf } from "../game/players.ts";
import type { GameRecord } from "../game/record.ts";
import { INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";

/** Plays the first legal move, and sees a level game unless told otherwise. */
export class ScriptedEngine implements Searcher {
  /** It then answers only when hurried. */
  slow = false;
  cp = 0;
  readonly requests: SearchRequest[] = [];

  ask: Searcher["ask"] = async (request, { hurry } = {}): Promise<SearchResult> => {
    this.requests.push(request);
    if (this.slow) await new Promise((resolve) => hurry?.addEventListener("abort", resolve));
    const [move] = new Referee(parseFen(request.fen ?? INITIAL_FEN), request.moves).position.legalMoves();
    const lines = [{ score: { cp: this.cp }, moves: [move] }];
    return { move, lines, depth: 1, selectiveDepth: 1, nodes: 1, timeMs: 0, hashFull: 0 };
  };
}

export interface GameView {
  /** Takes a move or one of undo, redo, resign and draw, and waits for what follows from it. */
  enter(word: string): Promise<void>;
  /** Whether the last move that was entered is held back by a warning. */
  warns(): boolean;
  /** The moves on the board, and the game as the view saves it. */
  read(): Promise<{ moves: string[]; saved: GameRecord }>;
}

export function testGameView(open: (setup: LiveSetup, engine: ScriptedEngine) => Promise<GameView>): void {
  async function begin(black: PlayerChoice, fen: string = INITIAL_FEN, timeControl?: TimeControl) {
    const engine = new ScriptedEngine();
    const view = await open({ fen, players: playersOf({ red: "human", black }), timeControl }, engine);
    /** Enters the words, and returns the moves and the result. */
    async function after(words: string): Promise<string> {
      for (const word of words.split(" ").filter(Boolean)) await view.enter(word);
      const { moves, saved } = await view.read();
      return [...moves, saved.tags.Result, saved.tags.Termination ?? ""].join(" ").trim();
    }
    return { view, engine, after };
  }

  afterEach(() => void vi.useRealTimers());

  test("a move is warned of when the opponent's repeat would make it a perpetual chase", async () => {
    const { view, after } = await begin("human", "3k4n/9/9/9/9/9/9/9/9/4K2R1 w");
    const lap = "h0i0 i9h7 i0h0 h7i9 h0i0 i9h7";
    expect([await after(lap), view.warns()]).toEqual([`${lap} *`, false]);
    expect([await after("i0h0"), view.warns()]).toEqual([`${lap} *`, true]);
    expect(await after("i0h0 h7i9")).toBe(`${lap} i0h0 h7i9 0-1 perpetual-chase`);
  });

  test("undo and redo pass over the computer's reply", async () => {
    const { after } = await begin(3);
    const played = await after("h2e2");
    expect(played).toMatch(/^h2e2 \w{4} \*$/);
    expect([await after("undo undo"), await after("redo redo")]).toEqual(["*", played]);
  });

  test("undo retracts a resignation that was made while the computer thought, and no move", async () => {
    const { engine, after } = await begin(3);
    engine.slow = true;
    expect(await after("h2e2 resign")).toBe("h2e2 0-1 resignation");
    engine.slow = false;
    expect(await after("undo")).toMatch(/^h2e2 \w{4} \*$/);
  });

  test("a resignation after taking every move back is the saved result", async () => {
    const { after } = await begin("human");
    expect([await after("h2e2 undo resign"), await after("undo redo")]).toEqual([
      "0-1 resignation",
      "h2e2 *",
    ]);
  });

  test("the computer takes a draw only when it stands worse, and a person at will", async () => {
    const { engine, after } = await begin(3);
    expect(await after("h2e2 draw")).toMatch(/\*$/);
    engine.cp = 200;
    expect(await after("draw")).toMatch(/1\/2-1\/2 agreement$/);
    expect(await (await begin("human")).after("h2e2 draw draw")).toBe("h2e2 1/2-1/2 agreement");
  });

  test("the limit for a move binds the computer's search, and ends the game by itself", async () => {
    const { engine, after } = await begin(3, INITIAL_FEN, {
      initialMs: 3.6e6,
      incrementMs: 0,
      moveLimitMs: 30_000,
    });
    vi.useFakeTimers({
      toFake: ["setTimeout", "clearTimeout", "Date"],
      shouldAdvanceTime: true,
      advanceTimeDelta: 1,
    });
    expect(await after("h2e2")).toMatch(/\*$/);
    expect(engine.requests[0].moveTimeMs).toBeLessThan(30_000);
    vi.advanceTimersByTime(30_001);
    expect(await after("")).toMatch(/0-1 time$/);
  });
}
