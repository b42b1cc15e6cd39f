import {
  type Act,
  type Action,
  type Deed,
  newToken,
  Refusal,
  type RefusalReason,
  type Report,
  type Welcome,
} from "../../../remote/messages.ts";
import { Table } from "../../../remote/table.ts";
import { t } from "../../i18n/locale.ts";
import { forget, keep, ownName, readKept } from "../../live-view/friend-games.ts";
import { navigate, route } from "../../routes/router.ts";
import { playSound } from "../../ui/sound.ts";
import { toast } from "../../ui/toast.tsx";
import { FriendGame, type Trouble } from "./game.ts";
import { Line } from "./line.ts";

/** The tokens that a link may carry. */
export interface Keys {
  invitation?: string;
  seat?: string;
}

/** A game that the relay referees. The table here changes only by the deeds that the relay reports. */
export class RelayedGame extends FriendGame {
  private readonly keys: Keys;
  private readonly token: string;
  private line: Line;
  private entered = false;
  /** This device's clock less the relay's. */
  private aheadMs = 0;
  /** What this side has done, until the relay has answered. It outlives the connection and the page. */
  private unsent: Act | undefined;

  constructor(id: string, keys: Keys) {
    super(id);
    const kept = readKept(id);
    this.keys = keys;
    this.token = kept?.token ?? keys.seat ?? newToken();
    this.unsent = kept?.unsent;
    this.line = this.dial();
  }

  can(action: Action): boolean {
    const { table, color, invitation, trouble } = this.state;
    return color !== undefined && !invitation && !trouble && !this.unsent && table.allows(color, action);
  }

  act(action: Action): void {
    if (!this.can(action)) return;
    const { round, table } = this.state;
    const act: Act = { type: "act", round, step: table.step, action };
    this.hold(act);
    if (this.live.warning) this.live.dismissWarning();
    if (this.entered) this.line.send(act);
  }

  join(): void {
    const { invitation } = this.keys;
    if (!invitation || !this.state.offered) return;
    // Another tab may have taken the seat for this browser.
    const token = readKept(this.id)?.token ?? this.token;
    keep(this.id, { token, claim: { invitation, name: ownName.peek().trim() } });
    this.update({ offered: undefined });
    this.redial();
  }

  redial(): void {
    this.line.close();
    this.entered = false;
    this.update({ trouble: undefined });
    this.line = this.dial();
  }

  close(): void {
    this.line.close();
  }

  private dial(): Line {
    return new Line({
      greeting: () => {
        const { token = this.token, found, claim } = readKept(this.id) ?? {};
        return { type: "enter", game: this.id, token, found, claim };
      },
      hear: (report) => {
        try {
          this.hear(report);
        } catch (error) {
          // The relay has allowed what these rules do not.
          if (error instanceof Refusal) this.giveUp("later-release");
          else throw error;
        }
      },
      lost: () => {
        this.entered = false;
        this.update({ disconnected: true });
      },
    });
  }

  private hear(report: Report): void {
    if (report.type === "game") this.enter(report);
    else if (report.type === "deed") this.follow(report.deed);
    else if (report.type === "refused") this.refused(report.reason);
    else if (report.type === "people") {
      const { seats, watchers } = report;
      const full = seats.red && seats.black;
      if (full && this.state.invitation) playSound("move");
      if (full && this.state.offered) toast(t.friend.seatTaken);
      this.update({ seats, watchers, ...(full && { invitation: undefined, offered: undefined }) });
      this.remember();
    }
  }

  private enter({ round, terms, deeds, nowMs, color, seats, watchers, invitation }: Welcome): void {
    const first = !this.state.ready;
    const kept = readKept(this.id);
    const free = (["red", "black"] as const).find((side) => !seats[side]);
    this.entered = true;
    this.aheadMs = Date.now() - nowMs;
    if (color) keep(this.id, { token: kept?.token ?? this.token, found: undefined, claim: undefined });
    else if (kept?.claim) forget(this.id);
    if (!color && !free && (kept?.claim || (first && this.keys.invitation))) toast(t.friend.seatTaken);
    if (first && invitation && this.keys.invitation) toast(t.friend.ownLink);
    const table = new Table(
      terms,
      deeds.map((deed) => this.local(deed)),
    );
    const offered = !color && this.keys.invitation ? free : undefined;
    this.seat({ table, round, color, seats, watchers, invitation, offered, disconnected: false });

    const { unsent } = this;
    const current =
      unsent?.round === round && (unsent.step === table.step || unsent.action.type === "resign");
    this.hold(undefined);
    if (current) this.act(unsent.action);
  }

  private follow(deed: Deed): void {
    const { table, color } = this.state;
    table.apply(this.local(deed));
    const own = "by" in deed && deed.by === color;
    this.hold(own ? undefined : this.unsent);
    if ((this.viewed.peek()?.ply ?? 0) >= table.live.game.cursor.ply) this.viewed.value = undefined;
    this.remember();
    if (!color || own) return;
    if ("action" in deed && deed.action.type === "decline") toast(t.friend.declined[deed.action.what]);
    else if (route.peek().screen !== "friend" && ("action" in deed || deed.clock === "flag"))
      toast(t.friend.news, {
        label: t.play.backToGame,
        onSelect: () => navigate("friend", { game: this.id }),
      });
  }

  private refused(reason: RefusalReason): void {
    if (this.entered) {
      // A move is stale when another tab of this seat has made it, and the board shows as much.
      if (reason !== "stale" || this.unsent?.action.type !== "move") toast(t.friend.troubles[reason]);
      this.hold(undefined);
    } else if (reason === "unsaved") {
      toast(t.friend.troubles[reason]);
      this.line.drop();
    } else {
      if (reason === "bad-invitation") forget(this.id);
      this.giveUp(reason);
    }
  }

  private giveUp(trouble: Trouble): void {
    this.line.close();
    this.update({ trouble });
  }

  private hold(unsent: Act | undefined): void {
    if (unsent !== this.unsent && readKept(this.id)) keep(this.id, { unsent });
    this.unsent = unsent;
    const { table } = this.state;
    const stands = unsent?.step === table.step && !table.live.outcome;
    this.update({ unconfirmed: stands && unsent.action.type === "move" ? unsent.action.move : undefined });
  }

  private local(deed: Deed): Deed {
    return { ...deed, atMs: deed.atMs + this.aheadMs };
  }
}
