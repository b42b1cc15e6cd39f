import { timingSafeEqual } from "node:crypto";
import { untilFlagMs } from "../../game/clock.ts";
import { type Act, type Deed, type Enter, type People, Refusal, type Report } from "../../remote/messages.ts";
import { Table } from "../../remote/table.ts";
import type { Color } from "../../rules/types.ts";
import type { Peer } from "../sockets.ts";
import type { Heading, Journals } from "./journal.ts";

export const MAX_WATCHERS = 100;
const COLORS = ["red", "black"] as const;

function matches(token: string, wanted: { token: string } | undefined): boolean {
  return wanted !== undefined && timingSafeEqual(Buffer.from(token), Buffer.from(wanted.token));
}

export interface RoomKeeper {
  readonly journals: Journals;
  /** Runs work that no message has asked for. */
  attend(room: Room, work: () => void): void;
}

/** One game and its rematches, with all who are connected. Nobody hears of a change before it is on disk. */
export class Room {
  readonly game: string;
  private readonly keeper: RoomKeeper;
  private heading: Heading;
  private table: Table;
  /** The token that each has shown. */
  private readonly peers = new Map<Peer, string>();
  private flagTimer: NodeJS.Timeout | undefined;

  constructor(keeper: RoomKeeper, game: string, heading: Heading, deeds: readonly Deed[]) {
    this.keeper = keeper;
    this.game = game;
    this.heading = heading;
    this.table = new Table(heading.terms, deeds);
  }

  /** Whether there is nobody to tell and no flag to watch. */
  get idle(): boolean {
    return this.peers.size === 0 && !this.table.live.clock?.running;
  }

  /** Takes up a game that was read from disk. If its clock ran, the relay was down, which costs nobody time. */
  recover(): void {
    const { live, deeds, rematchAgreed } = this.table;
    if (rematchAgreed) this.beginRematch();
    else if (live.clock?.running) this.record({ clock: "suspend", atMs: deeds[deeds.length - 1].atMs });
  }

  /** Whoever has no seat and cannot claim one watches. */
  admit(peer: Peer, { token, claim }: Enter): void {
    const { invitation, seats } = this.heading;
    if (claim && invitation && !this.colorOf(token)) {
      if (!matches(claim.invitation, invitation)) throw new Refusal("bad-invitation");
      const guest = { [invitation.color]: { token, name: claim.name } };
      this.rewrite({ ...this.heading, seats: { ...seats, ...guest }, invitation: undefined });
    }
    const color = this.colorOf(token);
    if (!color && this.people().watchers >= MAX_WATCHERS) throw new Refusal("full");
    if (color && this.table.live.suspended) this.record({ clock: "resume", atMs: Date.now() });
    this.peers.set(peer, token);
    this.welcome(peer, token);
    this.tell({ type: "people", ...this.people() }, peer);
  }

  dismiss(peer: Peer): void {
    if (this.peers.delete(peer)) this.tell({ type: "people", ...this.people() });
  }

  act(peer: Peer, { round, step, action }: Act): void {
    const token = this.peers.get(peer);
    const by = token && this.colorOf(token);
    if (!by) throw new Refusal("no-seat");
    if (this.heading.invitation) throw new Refusal("not-now");
    // A move that crosses a resignation or an offer of a draw does not change what was meant.
    const timeless = action.type === "resign" || (action.type === "offer" && action.what === "draw");
    if (round !== this.heading.round || (step !== this.table.step && !timeless)) throw new Refusal("stale");
    this.record({ by, action, atMs: Date.now() });
    if (this.table.rematchAgreed) this.beginRematch();
  }

  /** Sends everyone away, with a last word if there is one. */
  close(report?: Report): void {
    clearTimeout(this.flagTimer);
    if (report) this.tell(report);
    for (const peer of this.peers.keys()) peer.close();
    this.peers.clear();
  }

  private colorOf(token: string): Color | undefined {
    return COLORS.find((color) => matches(token, this.heading.seats[color]));
  }

  private record(deed: Deed): void {
    this.table.apply(deed);
    this.keeper.journals.append(this.game, deed);
    this.tell({ type: "deed", deed });
    this.watchFlag();
  }

  private rewrite(heading: Heading): void {
    this.keeper.journals.begin(this.game, heading);
    this.heading = heading;
    this.table = new Table(heading.terms);
  }

  private beginRematch(): void {
    const { round, seats } = this.heading;
    this.rewrite({ ...this.heading, round: round + 1, seats: { red: seats.black, black: seats.red } });
    for (const [peer, token] of this.peers) this.welcome(peer, token);
  }

  private watchFlag(): void {
    clearTimeout(this.flagTimer);
    const { clock, turn } = this.table.live;
    if (!clock?.running) return;
    const check = (): void => {
      const atMs = Date.now();
      // A timer may fire a moment early.
      if (untilFlagMs(clock, turn, atMs) > 0) this.watchFlag();
      else this.record({ clock: "flag", atMs });
    };
    const waitMs = Math.min(untilFlagMs(clock, turn, Date.now()) + 1, 2 ** 31 - 1);
    this.flagTimer = setTimeout(() => this.keeper.attend(this, check), waitMs);
  }

  private people(): People {
    const present = [...this.peers.values()].map((token) => this.colorOf(token));
    const seats: People["seats"] = {};
    for (const color of COLORS) {
      const seat = this.heading.seats[color];
      if (seat) seats[color] = { name: seat.name, present: present.includes(color) };
    }
    return { seats, watchers: present.filter((color) => !color).length };
  }

  private welcome(peer: Peer, token: string): void {
    const { round, terms, invitation } = this.heading;
    const color = this.colorOf(token);
    const own = { color, invitation: color && invitation?.token };
    const game = { round, terms, deeds: this.table.deeds, nowMs: Date.now() };
    peer.send({ type: "game", ...game, ...this.people(), ...own } satisfies Report);
  }

  private tell(report: Report, except?: Peer): void {
    for (const peer of this.peers.keys()) if (peer !== except) peer.send(report);
  }
}
