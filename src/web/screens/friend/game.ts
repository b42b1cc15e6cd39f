import { type Signal, signal } from "@preact/signals";
import type { LiveGame } from "../../../game/live.ts";
import type { GameNode } from "../../../game/tree.ts";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import type { Action, People, RefusalReason } from "../../../remote/messages.ts";
import { Table } from "../../../remote/table.ts";
import { DEFAULT_RULES } from "../../../rules/rule-set.ts";
import { type Color, type Move, opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import type { Entry } from "../../live-view/entry.ts";
import { giveFeedback } from "../../live-view/feedback.ts";
import { type Kept, keep, readKept } from "../../live-view/friend-games.ts";
import { Shelver } from "../../live-view/shelving.ts";
import type { LiveView } from "../../live-view/view.ts";
import { newId } from "../../storage/database.ts";

const TAB = newId();
const shelver = new Shelver();
/** Two tabs that saved one move at once would make two games of it, so one gives the other this long. */
const SAVER_PATIENCE_MS = 2000;

export type Trouble = RefusalReason | "damaged" | "later-release";

export interface State extends People {
  table: Table;
  /** False until the table is the real one. */
  ready: boolean;
  round: number;
  /** Absent for a watcher. */
  color?: Color;
  entry?: Entry;
  flipped: boolean;
  /** The seat that the link offers, until it is taken. */
  offered?: Color;
  /** The token of the free seat, for the host. */
  invitation?: string;
  disconnected?: boolean;
  unconfirmed?: Move;
  /** Why the game cannot be shown, or cannot go on. */
  trouble?: Trouble;
}

/** This tab's view of a game with a friend, however the moves travel. */
export abstract class FriendGame implements LiveView {
  readonly id: string;
  readonly viewed: Signal<GameNode | undefined> = signal();
  private readonly current: Signal<State>;

  constructor(id: string) {
    this.id = id;
    const table = new Table({ fen: INITIAL_FEN, rules: DEFAULT_RULES });
    this.current = signal({ table, ready: false, round: 0, seats: {}, watchers: 0, flipped: false });
    if (readKept(id)) keep(id, { saver: TAB });
  }

  /** Whether this side may do it now. */
  abstract can(action: Action): boolean;
  /** Does nothing unless this side `can`. */
  abstract act(action: Action): void;
  /** Takes the seat that is offered. */
  abstract join(): void;
  abstract close(): void;

  get state(): State {
    return this.current.value;
  }

  get live(): LiveGame {
    return this.state.table.live;
  }

  get entry(): Entry | undefined {
    return this.state.entry;
  }

  get orientation(): Color {
    const { color, offered, flipped } = this.state;
    const own = color ?? offered ?? "red";
    return flipped ? opposite(own) : own;
  }

  get awaitsPerson(): boolean {
    return this.can({ type: "move", move: "" });
  }

  nameOf(side: Color): string {
    const { color, seats } = this.state;
    return (
      seats[side]?.name.trim() ||
      (!color ? t.common.colors[side] : side === color ? t.play.you : t.friend.friend)
    );
  }

  /** The players, as the library and files name them. */
  get names(): { Red: string; Black: string } {
    const { color, seats } = this.state;
    const name = (side: Color): string =>
      side === color && !seats[side]?.name ? t.play.player : this.nameOf(side);
    return { Red: name("red"), Black: name("black") };
  }

  propose(move: Move): void {
    if (this.awaitsPerson && !this.live.warnsOf(move)) this.act({ type: "move", move });
  }

  flip(): void {
    this.update({ flipped: !this.state.flipped });
  }

  /** The side whose turn it is to do something. */
  protected get due(): Color {
    return this.live.turn;
  }

  protected update(changes: Partial<State> = {}): void {
    this.current.value = { ...this.current.peek(), ...changes };
  }

  /** Shows a table in place of the last. */
  protected seat(state: Partial<State> & Pick<State, "table" | "round" | "color">): void {
    const { table, round, color } = state;
    const kept = readKept(this.id);
    const id = this.id.slice(0, 12) + round.toString(36).padStart(2, "0");
    const entry = color && ((kept?.round === round && kept.entry) || { id, revision: 0 });
    table.live.listen((event) => {
      giveFeedback(table.live, event);
      if (event.type === "end") this.viewed.value = undefined;
      if (event.type === "change") this.update();
    });
    this.viewed.value = undefined;
    this.update({ ...state, entry, ready: true, trouble: undefined });
    if (color) keep(this.id, { round, entry });
    this.remember();
  }

  /** Brings the list of games and the library up to date. */
  protected remember(): void {
    const { table, color, seats, entry, round, invitation } = this.state;
    const kept = readKept(this.id);
    if (!color || !entry || !kept) return;
    const { live } = table;
    const stage = invitation ? "invited" : live.outcome ? "over" : this.due === color ? "yours" : "theirs";
    const summary: Kept["summary"] = { opponent: seats[opposite(color)]?.name ?? "", stage };
    if (JSON.stringify(summary) !== JSON.stringify(kept.summary))
      keep(this.id, { summary, changedMs: Date.now() });

    const { names } = this;
    const save = (): void =>
      shelver.shelve({ live, entry, names }, () => {
        if (readKept(this.id)?.round === round) keep(this.id, { entry });
        this.update();
      });
    const takeOver = (): void => {
      const latest = readKept(this.id);
      if (!latest || (latest.round === round && (latest.entry?.revision ?? 0) >= live.revision)) return;
      keep(this.id, { saver: TAB });
      save();
    };
    if (!kept.saver) keep(this.id, { saver: TAB });
    if ((kept.saver ?? TAB) === TAB) save();
    else setTimeout(takeOver, SAVER_PATIENCE_MS);
  }
}
