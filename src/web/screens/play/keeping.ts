import { t } from "../../i18n/locale.ts";
import { newId } from "../../storage/database.ts";
import { reportTrouble } from "../../storage/status.ts";
import { toast } from "../../ui/toast.tsx";
import { formatSitting, parseSitting, type Sitting } from "./sitting.ts";

/** What belongs to one tab. */
export type Host = Pick<Window, "localStorage" | "sessionStorage" | "addEventListener">;

/** Where version 1 was kept, in both storages. */
const OLD_KEY = "qiju.play";
/** In localStorage, begins the key of each sitting. In sessionStorage, holds the key of this tab's. */
const PREFIX = "qiju.play.";
const MOST_KEPT = 10;
/** A tab that has not answered by then has crashed, or was frozen by the browser. */
const ANSWER_MS = 1500;

/**
 * Keeps a sitting where every tab can see it. Tabs that show the same one share its key; a new tab shows the
 * latest. It needs no Web Locks, which plain HTTP lacks: the stored sitting names its owner.
 */
export class Keeper {
  readonly tab: string = newId();
  private readonly host: Host;
  private readonly channel = new BroadcastChannel("qiju-play");
  private key = `${PREFIX}first`;
  private seen: string | null = null;

  constructor(host: Host) {
    this.host = host;
    this.channel.addEventListener("message", ({ data }) => {
      if (data.asked === this.tab) this.channel.postMessage({ here: this.tab });
    });
  }

  restore(): Sitting | undefined {
    let old: string | null = null;
    try {
      const { localStorage, sessionStorage } = this.host;
      const key = [sessionStorage.getItem(PREFIX), ...this.latestKeys()].find(
        (key) => key && localStorage.getItem(key),
      );
      old = sessionStorage.getItem(OLD_KEY) ?? (key ? null : localStorage.getItem(OLD_KEY));
      if (key && old) this.moveAway();
      else if (key) this.use(key);
    } catch {
      // Without storage the game lasts as long as the page.
    }
    return old ? this.parse(old) : this.news();
  }

  /** The sitting, if another tab has written it since this one last looked. */
  news(): Sitting | undefined {
    try {
      const text = this.host.localStorage.getItem(this.key);
      if (text === null || text === this.seen) return undefined;
      this.seen = text;
      return this.parse(text);
    } catch {
      return undefined;
    }
  }

  keep(sitting: Sitting): void {
    try {
      const text = formatSitting({ ...sitting, keptMs: Date.now() });
      this.host.localStorage.setItem(this.key, text);
      this.seen = text;
      this.use(this.key);
      this.host.sessionStorage.removeItem(OLD_KEY);
    } catch (error) {
      reportTrouble(error);
    }
  }

  /** Leaves the sitting to the other tabs that show it. */
  moveAway(): void {
    this.key = PREFIX + newId();
    try {
      for (const key of this.latestKeys().slice(MOST_KEPT)) this.host.localStorage.removeItem(key);
    } catch {
      // `keep` reports it.
    }
  }

  /** Resolves to whether a tab is still there. */
  answers(tab: string): Promise<boolean> {
    return new Promise((resolve) => {
      const hear = ({ data }: MessageEvent): unknown => data.here === tab && resolve(true);
      this.channel.addEventListener("message", hear);
      this.channel.postMessage({ asked: tab });
      setTimeout(() => {
        this.channel.removeEventListener("message", hear);
        resolve(false);
      }, ANSWER_MS);
    });
  }

  private use(key: string): void {
    this.key = key;
    this.host.sessionStorage.setItem(PREFIX, key);
  }

  private latestKeys(): string[] {
    const { localStorage } = this.host;
    const keptMs = (key: string): number =>
      Number(/"keptMs":(\d+)/.exec(localStorage.getItem(key) ?? "")?.[1] ?? 0);
    return Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "")
      .filter((key) => key.startsWith(PREFIX))
      .sort((a, b) => keptMs(b) - keptMs(a));
  }

  private parse(text: string): Sitting | undefined {
    try {
      return parseSitting(text);
    } catch {
      // It may be a later release's, so it is not overwritten.
      this.moveAway();
      toast(t.play.notRestored);
      return undefined;
    }
  }
}
