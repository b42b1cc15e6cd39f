import { type Signal, signal } from "@preact/signals";
import { takesDraw } from "../../../engine/game-requests.ts";
import type { SearchResult } from "../../../engine/types.ts";
import { flagged, untilFlagMs } from "../../../game/clock.ts";
import { type LiveEvent, LiveGame, type LiveSetup } from "../../../game/live.ts";
import type { Players } from "../../../game/players.ts";
import type { GameNode } from "../../../game/tree.ts";
import { type Color, type Move, opposite } from "../../../rules/types.ts";
import { furtherHint, type GivenHint, hintFrom } from "../../game-view/hint.ts";
import { type Entry, newEntry } from "../../live-view/entry.ts";
import { giveFeedback } from "../../live-view/feedback.ts";
import { isContradicted, Shelver } from "../../live-view/shelving.ts";
import type { LiveView } from "../../live-view/view.ts";
import { ruleSettings } from "../../settings/settings.ts";
import { libraryVersion } from "../../storage/status.ts";
import { Computer, type Task } from "./computer.ts";
import { type Host, Keeper } from "./keeping.ts";
import type { Sitting } from "./sitting.ts";

function sitDown(setup: LiveSetup): Sitting {
  const live = LiveGame.start(setup);
  return { live, orientation: live.people[0] ?? "red", entry: newEntry(), attended: false, keptMs: 0 };
}

/**
 * One tab's view of a game in progress. The tab that owns the game runs its clock and its computer, and
 * stores it after every change; the others show what it stores.
 */
export class Session implements LiveView {
  readonly computer: Computer = new Computer();
  readonly shelver: Shelver = new Shelver();
  readonly viewed: Signal<GameNode | undefined> = signal();
  /** True while it is being looked for. */
  readonly hint: Signal<GivenHint | true | undefined> = signal();
  private readonly changes = signal(0);
  private readonly keeper: Keeper;
  private current: Sitting;
  private shown = false;
  private unloaded = false;
  private flagTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, firstSetup: LiveSetup) {
    this.keeper = new Keeper(host);
    this.current = this.keeper.restore() ?? sitDown(firstSetup);
    this.adopt(this.current);
    host.addEventListener("storage", () => this.refresh());
    host.addEventListener("visibilitychange", () => this.keep());
    for (const type of ["pagehide", "pageshow"]) {
      host.addEventListener(type, () => {
        this.unloaded = type === "pagehide";
        this.setShown(this.shown);
      });
    }
    ruleSettings.subscribe(() => this.followRules());
    libraryVersion.subscribe(() => void this.followLibrary());
  }

  /** A component that reads this, or `live`, is redrawn on every change. */
  get sitting(): Readonly<Sitting> {
    void this.changes.value;
    return this.current;
  }

  get live(): LiveGame {
    return this.sitting.live;
  }

  get orientation(): Color {
    return this.sitting.orientation;
  }

  get entry(): Entry {
    return this.sitting.entry;
  }

  /** Whether the game is under way in another tab, so that this one only watches. */
  get elsewhere(): boolean {
    const { game, outcome, mover } = this.live;
    const waiting = game.root.children.length === 0 && mover?.kind === "person";
    return this.current.owner !== undefined && !this.owns && !outcome && !waiting;
  }

  get awaitsPerson(): boolean {
    return this.live.mover?.kind === "person" && !this.elsewhere;
  }

  /** The clocks and the computer run only while the screen is shown. A game that no tab runs is taken up. */
  setShown(shown: boolean): void {
    this.shown = shown;
    this.refresh();
    const { owner, attended, keptMs } = this.current;
    if (this.owns) this.proceed();
    else if (!shown || this.unloaded) return;
    else if (!owner || !attended) this.claim(keptMs);
    else {
      void this.keeper.answers(owner).then((there) => {
        this.refresh();
        if (!there && this.shown && this.current.owner === owner) this.claim(this.current.keptMs);
      });
    }
    this.followRules();
  }

  takeOver(): void {
    this.refresh();
    const { live, keptMs } = this.current;
    // Had its owner been there when the flag fell, the game would be over.
    this.claim(live.clock && flagged(live.clock, Date.now()) ? keptMs : Date.now());
  }

  start(setup: LiveSetup): void {
    this.refresh();
    if (!this.owns) this.keeper.moveAway();
    this.adopt(sitDown(setup));
    this.claim(Date.now());
  }

  /** Does what the user asks, unless another tab has the game or has just changed it. */
  act(action: (live: LiveGame, nowMs: number) => void): void {
    if (this.refresh() || this.elsewhere) return;
    this.computer.failure.value = undefined;
    if (!this.owns) this.claim(Date.now());
    this.followRules();
    action(this.current.live, Date.now());
  }

  propose(move: Move): void {
    this.act((live, nowMs) => live.propose(move, nowMs));
  }

  /** An action that puts another position on the board. */
  jump(action: (live: LiveGame, nowMs: number) => void): void {
    this.viewed.value = undefined;
    this.hint.value = undefined;
    this.act(action);
  }

  setPlayers(players: Players): void {
    this.jump((live, nowMs) => {
      live.setPlayers(players, nowMs);
      if (live.people.length === 1 && live.people[0] !== this.current.orientation) this.flip();
    });
  }

  /** Each call goes a step further: the idea, the piece, the move. */
  askForHint(): void {
    if (!this.awaitsPerson) return;
    const given = this.hint.peek();
    this.jump((live) => {
      this.hint.value = typeof given === "object" ? furtherHint(given) : true;
      live.dismissWarning();
    });
  }

  retry(): void {
    this.act(() => this.proceed());
  }

  flip(): void {
    this.current.orientation = opposite(this.current.orientation);
    this.keep();
  }

  private get owns(): boolean {
    return this.current.owner === this.keeper.tab;
  }

  /** Takes in what another tab has stored, and says whether there was anything. */
  private refresh(): boolean {
    const news = this.keeper.news();
    if (!news) return false;
    if (news.entry.id === this.current.entry.id) news.orientation = this.current.orientation;
    this.adopt(news);
    return true;
  }

  private adopt(sitting: Sitting): void {
    this.current = sitting;
    this.rest();
    this.viewed.value = undefined;
    this.hint.value = undefined;
    this.computer.failure.value = undefined;
    sitting.live.listen((event) => giveFeedback(sitting.live, event));
    sitting.live.listen((event) => this.hear(event));
    this.changes.value++;
  }

  /** A clock that ran in another tab is charged until `untilMs`. */
  private claim(untilMs: number): void {
    this.current.owner = this.keeper.tab;
    this.current.live.setSuspended(true, untilMs);
    void this.followLibrary();
  }

  /** Until its first move, a game follows the rules in Settings. */
  private followRules(): void {
    const { live } = this.current;
    const rules = ruleSettings.peek();
    const waiting = live.revision === 0 && live.game.root.children.length === 0;
    if (!waiting || !this.owns || JSON.stringify(rules) === JSON.stringify(live.rules) || this.refresh())
      return;
    this.adopt({ ...this.current, live: LiveGame.start({ ...live.setup, rules }) });
    this.proceed();
  }

  /** An entry that an edit or a restore has given another result is no longer the game on this board. */
  private async followLibrary(): Promise<void> {
    const { live, entry, attended } = this.current;
    const ours = this.owns || (live.result && !attended);
    if (!ours || !(await isContradicted(this.current)) || this.refresh() || this.current.entry !== entry)
      return;
    if (live.result) this.start(live.setup);
    else {
      this.current.entry = newEntry();
      this.proceed();
    }
  }

  private hear({ type }: LiveEvent): void {
    if (type === "fork") this.current.entry = newEntry();
    if (type === "fork" || type === "end") this.viewed.value = undefined;
    if (type === "move" || type === "end") this.hint.value = undefined;
    if (type === "change") this.proceed();
  }

  private rest(): void {
    clearTimeout(this.flagTimer);
    this.computer.cancel();
  }

  /** Brings the clock, the computer, the stored game and the screen in line with the model. */
  private proceed(): void {
    const { live } = this.current;
    const { failure, ready } = this.computer;
    this.current.attended = this.shown && !this.unloaded;
    const stalled = !this.current.attended || failure.peek() !== undefined;
    const suspended = stalled || (live.mover?.kind === "computer" && !ready);
    if (suspended !== live.suspended) {
      // The change that this announces brings us back here.
      live.setSuspended(suspended, Date.now());
      return;
    }
    this.rest();
    this.watchFlag();
    const task = stalled ? undefined : this.nextTask();
    if (task) this.computer.think(live, task, (result) => this.refresh() || this.finish(task, result));
    this.shelver.shelve(this.current, () => this.keep());
    this.keep();
  }

  private keep(): void {
    if (!this.refresh() && this.owns) this.keeper.keep(this.current);
    this.changes.value++;
  }

  private nextTask(): Task | undefined {
    const { mover, players, drawOffer } = this.current.live;
    if (!mover) return undefined;
    if (drawOffer && players[opposite(drawOffer)].kind === "computer") return "draw";
    if (mover.kind === "computer") return "move";
    return this.hint.peek() === true ? "hint" : undefined;
  }

  private finish(task: Task, result: SearchResult | undefined): void {
    const { live } = this.current;
    if (!result) this.proceed();
    else if (task === "draw") live.answerDraw(takesDraw(live, result), Date.now());
    else if (task === "hint") this.hint.value = hintFrom(result);
    else if (result.resigns) live.resign(live.turn, Date.now());
    else if (result.move) live.play(result.move, Date.now());
  }

  private watchFlag(): void {
    const { live } = this.current;
    if (!live.clock?.running) return;
    // A timer may fire a moment early.
    const check = (): unknown => this.refresh() || live.checkFlag(Date.now()) || this.watchFlag();
    this.flagTimer = setTimeout(check, untilFlagMs(live.clock, live.turn, Date.now()) + 1);
  }
}
