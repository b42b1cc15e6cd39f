import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../rules/position.ts";
import type { Move } from "../../rules/types.ts";
import type { BoardProps, Mark } from "../board/types.ts";
import { t } from "../i18n/locale.ts";
import { toast } from "../ui/toast.tsx";
import { UserBoard } from "./look.tsx";

const BLAME_MS = 3500;

interface PositionBoardProps
  extends Pick<BoardProps, "orientation" | "lastMove" | "marks" | "arrows" | "drawings" | "pen" | "onDraw"> {
  position: Position;
  /** Is given legal moves only. Without it the board is for looking at. */
  onMove?(move: Move): void;
}

/** A board that offers a position's legal moves, marks a check, and says why a tried move is illegal. */
export function PositionBoard({ position, marks = [], ...rest }: PositionBoardProps): VNode {
  const { pieces, moves } = useMemo(
    () => ({ pieces: position.pieces, moves: position.legalMoves() }),
    [position],
  );
  const [blame, setBlame] = useState<{ position: Position; marks: Mark[]; hideToast(): void }>();
  useEffect(() => {
    const timer = blame && setTimeout(() => setBlame(undefined), BLAME_MS);
    return () => clearTimeout(timer);
  }, [blame]);

  useEffect(() => {
    if (blame && !blame.position.equals(position)) blame.hideToast();
  }, [blame, position]);

  function explain(move: Move): void {
    const why = position.whyIllegal(move);
    if (!why) return;
    const hideToast = toast(
      why.reason === "general-in-check" && position.inCheck
        ? t.board.stillInCheck
        : t.board.illegal[why.reason],
    );
    setBlame({ position, hideToast, marks: why.squares.map((square) => ({ square, tone: "bad" })) });
  }

  const general = pieces.find(({ color, role }) => role === "general" && color === position.turn);
  return (
    <UserBoard
      {...rest}
      pieces={pieces}
      moves={moves}
      movable={rest.onMove && position.turn}
      check={position.inCheck ? general?.square : undefined}
      marks={blame?.position.equals(position) ? [...marks, ...blame.marks] : marks}
      onRefused={explain}
    />
  );
}
