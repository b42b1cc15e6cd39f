import { InputError } from "../base/errors.ts";
import { LiveGame } from "../game/live.ts";
import { playersOf } from "../game/players.ts";
import type { GameNode } from "../game/tree.ts";
import { type Color, opposite } from "../rules/types.ts";
import { type Action, type Deed, type Proposal, Refusal, type Terms } from "./messages.ts";

/** A game that has this many can only be resigned or lost on time. */
export const MAX_DEEDS = 4000;

/**
 * A game between two people who are apart: a `LiveGame`, and what each may do to it without the other's
 * consent. The same terms and deeds always give the same game, so those are all that is stored and sent.
 */
export class Table {
  readonly terms: Terms;
  readonly live: LiveGame;
  readonly deeds: Deed[] = [];
  /** Counts the changes of position. */
  step = 0;
  rematchAgreed = false;
  private readonly askers: Partial<Record<Proposal, Color>> = {};
  /** Each side may make each offer once in a position, so that nobody is pestered. */
  private readonly made = new Set<`${Color} ${Proposal}`>();

  /** Throws a `Refusal` if no game can be played on these terms, or if a deed is not allowed. */
  constructor(terms: Terms, deeds: readonly Deed[] = []) {
    this.terms = terms;
    try {
      this.live = LiveGame.start({ ...terms, players: playersOf({ red: "human", black: "human" }) });
    } catch (error) {
      throw error instanceof InputError ? new Refusal("bad-terms") : error;
    }
    if (this.live.outcome) throw new Refusal("bad-terms");
    for (const deed of deeds) this.apply(deed);
  }

  /** The side whose offer waits for an answer. */
  offerOf(what: Proposal): Color | undefined {
    return what === "draw" ? this.live.drawOffer : this.askers[what];
  }

  /** Whether a side may do this now. A move must also be legal. */
  allows(by: Color, action: Action): boolean {
    const over = this.live.outcome !== undefined;
    if (action.type === "resign") return !over;
    if (this.deeds.length >= MAX_DEEDS) return false;
    if (action.type === "move") return !over && this.live.turn === by;
    const { type, what } = action;
    if (over !== (what === "rematch") || this.rematchAgreed) return false;
    const asker = this.offerOf(what);
    if (type !== "offer") return asker === opposite(by);
    if (asker === by || this.made.has(`${by} ${what}`)) return false;
    return what !== "takeback" || (!asker && this.beforeLastMoveOf(by) !== undefined);
  }

  /** Throws a `Refusal`, and then has changed nothing. */
  apply(deed: Deed): void {
    const { live } = this;
    if ("action" in deed) this.act(deed.by, deed.action, deed.atMs);
    else if (deed.clock === "flag") live.checkFlag(deed.atMs);
    else live.setSuspended(deed.clock === "suspend", deed.atMs);
    if (this.askers.takeback && live.outcome) this.askers.takeback = undefined;
    this.deeds.push(deed);
  }

  private act(by: Color, action: Action, atMs: number): void {
    const { live } = this;
    if (!this.allows(by, action)) throw new Refusal("not-now");
    if (action.type === "resign") live.resign(by, atMs);
    else if (action.type === "move") {
      if (live.game.position.whyIllegal(action.move)) throw new Refusal("illegal-move");
      live.play(action.move, atMs);
      this.nextStep();
    } else if (action.type === "offer" && !this.offerOf(action.what)) {
      this.made.add(`${by} ${action.what}`);
      if (action.what !== "draw") this.askers[action.what] = by;
      else if (!live.checkFlag(atMs)) live.offerDraw(by, atMs);
    } else {
      // Two offers that cross are an agreement.
      this.answer(action.what, opposite(by), action.type !== "decline", atMs);
    }
  }

  private answer(what: Proposal, asker: Color, accepted: boolean, atMs: number): void {
    const { live } = this;
    this.askers[what] = undefined;
    if (what === "draw") live.answerDraw(accepted, atMs);
    else if (what === "rematch") this.rematchAgreed = accepted;
    else if (accepted && !live.checkFlag(atMs)) {
      live.resumeAt(this.beforeLastMoveOf(asker) ?? live.game.cursor, atMs);
      this.nextStep();
    }
  }

  private nextStep(): void {
    this.step++;
    this.askers.takeback = undefined;
    this.made.clear();
  }

  private beforeLastMoveOf(color: Color): GameNode | undefined {
    const { parent } = this.live.game.cursor;
    return this.live.turn === color ? parent?.parent : parent;
  }
}
