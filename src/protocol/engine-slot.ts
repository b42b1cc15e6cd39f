import type { ThreadedEngine } from "../engine/threaded.ts";
import type { EngineSettings } from "./options.ts";

/** The part of the engine that the protocols use. */
export type DrivenEngine = Pick<ThreadedEngine, "ask" | "configure" | "newGame" | "ready" | "close">;

/** Starts an engine with the network in a file, or the shipped one for "". It reports later faults itself. */
export type EngineOpener = (evalFile: string, onProblem: (error: Error) => void) => Promise<DrivenEngine>;

/** Holds the engine, which is started only when it is first needed, and replaced for another network. */
export class EngineSlot {
  private readonly open: (evalFile: string) => Promise<DrivenEngine>;
  private current?: { engine: DrivenEngine; evalFile: string; configuration?: string };

  constructor(open: (evalFile: string) => Promise<DrivenEngine>) {
    this.open = open;
  }

  /** The engine, set up as asked. A network that cannot be loaded leaves the earlier engine in place. */
  async get({ evalFile, hashMb, threads, tablePath }: EngineSettings): Promise<DrivenEngine> {
    if (this.current?.evalFile !== evalFile) {
      const engine = await this.open(evalFile);
      this.close();
      this.current = { engine, evalFile };
    }
    const wanted = { hashMb, threads, tables: tablePath };
    if (this.current.configuration !== JSON.stringify(wanted)) {
      this.current.engine.configure(wanted);
      this.current.configuration = JSON.stringify(wanted);
    }
    return this.current.engine;
  }

  close(): void {
    this.current?.engine.close();
    this.current = undefined;
  }
}
