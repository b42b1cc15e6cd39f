import { onTestFinished, vi } from "vitest";
import { startEngine } from "../../node/engine.ts";
import { testGameView } from "../../testing/game-views.ts";
import { saveRecord } from "./save.ts";
import { TerminalGame } from "./terminal-game.ts";

vi.mock("../../node/engine.ts");
vi.mock("./save.ts");

testGameView(async (setup, engine) => {
  vi.mocked(startEngine).mockReturnValue({ ask: engine.ask, close() {} });
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  let type: (line: string) => void;
  const input = {
    interactive: true,
    intercept: undefined,
    prompt() {},
    close() {},
    next: () => new Promise((resolve) => (type = resolve)),
  };
  const running = new TerminalGame({ setup, input, view: { notation: "iccs" } }).run();
  async function enter(word) {
    if (!input.intercept?.(word)) type(word);
    await new Promise(setImmediate);
  }
  onTestFinished(async () => {
    await enter("quit");
    await running;
  });
  return {
    enter,
    warns: () => /^That loses by perpetual/.test(log.mock.lastCall[0]),
    async read() {
      await enter("save game.pgn");
      const [saved] = vi.mocked(saveRecord).mock.lastCall;
      return { moves: saved.moves.map(({ move }) => move), saved };
    },
  };
});
