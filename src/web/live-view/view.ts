import type { Signal } from "@preact/signals";
import type { LiveGame } from "../../game/live.ts";
import type { GameNode } from "../../game/tree.ts";
import type { Color, Move } from "../../rules/types.ts";
import { reportMove } from "../game-view/move-feedback.ts";
import type { Step } from "../ui/step-controls.tsx";
import type { Entry } from "./entry.ts";

/** What the parts in this folder need of a game in progress, wherever it is played. */
export interface LiveView {
  /** A component that reads this is redrawn on every change. */
  readonly live: LiveGame;
  /** The side at the bottom. */
  readonly orientation: Color;
  /** Absent for a game that is not saved. */
  readonly entry: Entry | undefined;
  /** An earlier position that is being looked at, while the game goes on. */
  readonly viewed: Signal<GameNode | undefined>;
  readonly awaitsPerson: boolean;
  /** Plays a legal move, unless it needs a warning first. Proposing it again plays it. */
  propose(move: Move): void;
}

/** Shows a position of the game, and withdraws a move that was warned of. */
export function showNode({ live, viewed }: LiveView, node: GameNode): void {
  viewed.value = node.ply < live.game.cursor.ply ? node : undefined;
  if (live.warning) live.dismissWarning();
}

export function showStep(session: LiveView, step: Step): void {
  const { game } = session.live;
  const { root, cursor } = game;
  const from = session.viewed.value ?? cursor;
  const node = { first: root, previous: from.parent, next: from.children[0], last: cursor }[step] ?? from;
  if (step === "next" && from !== cursor) reportMove(game.positionAt(from), node.move);
  showNode(session, node);
}
