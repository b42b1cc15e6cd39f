import type { Position } from "../../rules/position.ts";
import type { Move } from "../../rules/types.ts";
import { pieceName } from "../i18n/common.ts";
import { t } from "../i18n/locale.ts";
import { moveName } from "../i18n/moves.ts";
import { pointName } from "../i18n/points.ts";
import { playSound } from "../ui/sound.ts";
import { announce } from "../ui/toast.tsx";

/** Sounds a legal move and speaks it to screen readers. `before` is the position that it is played in. */
export function reportMove(before: Position, move: Move): void {
  const [from, to] = [move.slice(0, 2), move.slice(2)];
  const mover = before.pieceAt(from);
  const captured = before.pieceAt(to);
  const { inCheck } = before.play(move);
  playSound(inCheck ? "check" : captured ? "capture" : "move");
  const name = moveName(before, move);
  const parts = [
    mover &&
      t.board.spokenMove(pieceName(mover), pointName(from, mover.color), pointName(to, mover.color), name),
    captured && t.board.takes(pieceName(captured)),
    inCheck && t.board.check,
  ];
  announce(parts.filter(Boolean).join(", "));
}
