// Tabs of one browser profile, without the browser: each loads the app's modules anew, over shared storage.
import { setMaxListeners } from "node:events";
import { vi } from "vitest";
import type { LiveSetup } from "../game/live.ts";
import { playersOf } from "../game/players.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { ScriptedEngine } from "./game-views.ts";
import { newDevice, openPage } from "./library.ts";

export const TWO_PEOPLE: LiveSetup = {
  fen: INITIAL_FEN,
  players: playersOf({ red: "human", black: "human" }),
};

const RealChannel = BroadcastChannel;

function storageOver(items: Map<string, string>, onWrite?: (key: string) => void) {
  return {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, value: string) {
      items.set(key, value);
      onWrite?.(key);
    },
  };
}

export type Tab = Awaited<ReturnType<Profile["open"]>>;

export class Profile {
  readonly local = new Map<string, string>();
  readonly engine: ScriptedEngine;
  /** Stands for fetching the engine and its network. */
  loadEngine: () => Promise<unknown> = async () => {};
  private readonly windows = new Map<EventTarget, () => void>();

  constructor(engine = new ScriptedEngine()) {
    this.engine = engine;
    newDevice();
  }

  /** A tab on the play screen. Pass a closed tab's `items` to reload it. */
  async open(setup = TWO_PEOPLE, items = new Map<string, string>()) {
    const window = new EventTarget();
    setMaxListeners(0, window);
    const channels: BroadcastChannel[] = [];
    const host = {
      addEventListener: window.addEventListener.bind(window),
      sessionStorage: storageOver(items),
      localStorage: storageOver(this.local, (key) =>
        setImmediate(() => {
          for (const other of this.windows.keys()) {
            if (other !== window) other.dispatchEvent(Object.assign(new Event("storage"), { key }));
          }
        }),
      ),
    };
    class Channel extends RealChannel {
      constructor(name: string) {
        super(name);
        channels.push(this);
      }
    }
    const globals = {
      ...host,
      BroadcastChannel: Channel,
      navigator: { languages: ["en"] },
      location: { hash: "" },
    };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    const store = await openPage();
    vi.doMock("../web/engine/client.ts", () => ({
      appEngine: this.engine,
      sharedEngine: () => this.loadEngine(),
    }));
    await (await import("../web/i18n/locale.ts")).followLanguage();
    const { settings } = await import("../web/settings/settings.ts");
    settings.animation.value = false;
    const { Study } = await import("../web/screens/analysis/study.ts");
    const { Game } = await import("../game/game.ts");
    const { Session } = await import("../web/screens/play/session.ts");
    const session = new Session(host, setup);
    session.setShown(true);

    /** Without a word to the others, as in a crash. */
    const kill = () => {
      this.windows.delete(window);
      session.computer.cancel();
      host.localStorage = storageOver(new Map());
      for (const channel of channels) {
        channel.close();
        channel.postMessage = () => {};
      }
    };
    const close = () => {
      window.dispatchEvent(new Event("pagehide"));
      kill();
    };
    this.windows.set(window, close);

    /** Waits for the engine, the library and the other tabs. */
    const settle = async () => {
      do {
        await new Promise((resolve) => setTimeout(resolve));
        await session.shelver.done;
        await store.write({});
      } while (session.computer.thought.value && !this.engine.slow);
      await new Promise(setImmediate);
    };
    const actions = {
      undo: (live, nowMs) => live.undo(nowMs),
      redo: (live, nowMs) => live.redo(nowMs),
      resign: (live, nowMs) => live.resign(live.speaker, nowMs),
      draw: (live, nowMs) =>
        live.drawOffer ? live.answerDraw(true, nowMs) : live.offerDraw(live.speaker, nowMs),
    };
    /** Takes moves and the names of `actions`. */
    const enter = async (words: string) => {
      for (const word of words.split(" ")) {
        session.jump(actions[word] ?? ((live, nowMs) => live.propose(word, nowMs)));
        await settle();
      }
    };
    /** The oldest first. */
    const library = async ({ binned = false } = {}) => {
      const { games } = JSON.parse(await store.backUp());
      const loaded = games
        .filter(({ filing }) => binned === (filing.binnedAt !== undefined))
        .map(({ filing }) => store.loadGame(filing.id, { fromBin: true }));
      return (await Promise.all(loaded)).sort((a, b) => a.summary.savedAt - b.summary.savedAt);
    };
    const study = async (id: string) => {
      const { record, summary } = await store.loadGame(id);
      return new Study(Game.fromRecord(record), summary);
    };
    await settle();
    return { session, settings, store, items, enter, settle, library, study, close, kill };
  }

  close(): void {
    for (const close of [...this.windows.values()]) close();
  }
}
