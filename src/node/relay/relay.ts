import { isLoopback } from "../../base/offers.ts";
import {
  type Enter,
  newToken,
  Refusal,
  type Report,
  type Request,
  requestSchema,
} from "../../remote/messages.ts";
import { opposite } from "../../rules/types.ts";
import type { Conversation, Peer, Service, SocketLimits } from "../sockets.ts";
import { type Heading, Journals } from "./journal.ts";
import { Room, type RoomKeeper } from "./room.ts";

export const MAX_GAMES = 1000;
export const GAMES_PER_DEVICE_HOUR = 30;
const HOUR_MS = 3_600_000;
/** How long a game stays on disk without a change; the shorter time, if its place is needed. */
const KEPT_MS = { usually: 90 * 24 * HOUR_MS, whenFull: 24 * HOUR_MS };

/** Referees games between pages. A game is in memory while someone is connected or its clock runs. */
export class Relay implements Service<Request>, RoomKeeper {
  readonly offer: object = {};
  readonly sameMachineOnly = false;
  readonly limits: SocketLimits = { messageBytes: 1024, messagesPerSecond: 10, burst: 40, connections: 1000 };
  readonly schema: typeof requestSchema = requestSchema;
  readonly journals: Journals;
  private readonly rooms = new Map<string, Room>();
  private readonly maxGames: number;
  private founders: { address: string; atMs: number }[] = [];

  constructor(folder: string, maxGames: number = MAX_GAMES) {
    this.journals = new Journals(folder);
    this.maxGames = maxGames;
  }

  connect(peer: Peer): Conversation<Request> {
    let room: Room | undefined;
    const enter = (request: Enter): void => {
      if (room) throw new Refusal("not-now");
      const opened = this.rooms.get(request.game) ?? this.load(request.game) ?? this.found(peer, request);
      this.attend(opened, () => opened.admit(peer, request), peer);
      room = opened;
    };
    return {
      receive: (request) => {
        try {
          if (request.type === "ping") peer.send({ type: "pong" } satisfies Report);
          else if (request.type === "enter") enter(request);
          else if (room) this.attend(room, () => room?.act(peer, request), peer);
          else throw new Refusal("no-seat");
        } catch (error) {
          if (!(error instanceof Refusal)) complain(error);
          const reason = error instanceof Refusal ? error.reason : "unsaved";
          peer.send({ type: "refused", reason } satisfies Report);
        }
      },
      end: () => room && this.attend(room, () => room?.dismiss(peer)),
    };
  }

  /** After any failure but a refusal, the room may be ahead of its file. It closes, to be read afresh. */
  attend(room: Room, work: () => void, asker?: Peer): void {
    let failed = false;
    try {
      work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      failed = true;
      complain(error);
      room.close({ type: "refused", reason: "unsaved" });
      asker?.close();
    } finally {
      if ((failed || room.idle) && this.rooms.get(room.game) === room) this.rooms.delete(room.game);
    }
  }

  close(): void {
    for (const room of this.rooms.values()) room.close();
    this.rooms.clear();
  }

  private load(game: string): Room | undefined {
    let room: Room | undefined;
    try {
      const journal = this.journals.read(game);
      room = journal && new Room(this, game, journal.heading, journal.deeds);
    } catch (error) {
      complain(error, `${this.journals.pathOf(game)} cannot be read: `);
      throw new Refusal("unknown-game");
    }
    room?.recover();
    if (room) this.rooms.set(game, room);
    return room;
  }

  private found({ address }: Peer, { game, token, found }: Enter): Room {
    if (!found) throw new Refusal("unknown-game");
    const { terms, color, name } = found;
    const invitation = { token: newToken(), color: opposite(color) };
    const heading: Heading = { version: 1, round: 0, terms, seats: { [color]: { token, name } }, invitation };
    const room = new Room(this, game, heading, []);
    this.founders = this.founders.filter(({ atMs }) => atMs > Date.now() - HOUR_MS);
    const own = this.founders.filter((founder) => founder.address === address).length;
    if (own >= GAMES_PER_DEVICE_HOUR || !this.makePlace()) throw new Refusal("full");
    this.journals.begin(game, heading);
    if (!isLoopback(address)) this.founders.push({ address, atMs: Date.now() });
    this.rooms.set(game, room);
    return room;
  }

  /** Deletes the games that have lapsed, and says whether there is a place for another. */
  private makePlace(): boolean {
    const games = this.journals.list();
    for (const [game, changedMs] of games) {
      const keptMs = games.size < this.maxGames ? KEPT_MS.usually : KEPT_MS.whenFull;
      if (changedMs > Date.now() - keptMs || this.rooms.has(game)) continue;
      this.journals.remove(game);
      games.delete(game);
    }
    return games.size < this.maxGames;
  }
}

function complain(error: unknown, place = ""): void {
  console.error(`qiju: ${place}${error instanceof Error ? error.message : error}`);
}
