import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Clock, remainingMs } from "../../../game/clock.ts";
import type { Position } from "../../../rules/position.ts";
import { type Color, opposite, type Piece, type Role } from "../../../rules/types.ts";
import { UserPiece } from "../../game-view/look.tsx";
import { pieceName } from "../../i18n/common.ts";
import { t } from "../../i18n/locale.ts";
import type { Session } from "./session.ts";

const LOW_TIME_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;
const BY_WORTH: readonly Role[] = ["chariot", "cannon", "horse", "elephant", "advisor", "pawn"];

function formatTime(ms: number): string {
  if (ms < TENTHS_BELOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function ClockFace({ clock, color }: { clock: Clock; color: Color }): VNode {
  const [, setTick] = useState(0);
  const running = clock.running?.color === color;
  const left = remainingMs(clock, color, Date.now());
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(
      () => setTick((tick) => tick + 1),
      (left % (left < TENTHS_BELOW_MS ? 100 : 1000)) + 1,
    );
    return () => clearTimeout(timer);
  });
  return (
    <div
      class={`play-clock ${running ? "running" : ""} ${left < LOW_TIME_MS ? "low" : ""}`}
      role="timer"
      aria-label={t.play.clockOf(t.common.colors[color])}
    >
      {formatTime(left)}
    </div>
  );
}

function lostPieces(start: Position, now: Position, color: Color): Piece[] {
  const [before, after] = [start, now].map(({ pieces }) => pieces.filter((piece) => piece.color === color));
  return BY_WORTH.flatMap((role) =>
    before.filter((piece) => piece.role === role).slice(after.filter((piece) => piece.role === role).length),
  );
}

/** One side's name, what it has captured by the position shown, and its clock. */
export function PlayerStrip({
  session,
  color,
  shown,
}: {
  session: Session;
  color: Color;
  shown: Position;
}): VNode {
  const { players, humans, clock, game, turn, outcome } = session.match;
  const player = players[color];
  const name =
    player !== "human"
      ? t.play.computerAt(player)
      : humans.length === 1
        ? t.play.you
        : t.common.colors[color];
  const taken = lostPieces(game.start, shown, opposite(color));
  return (
    <div class={`play-strip ${turn === color && !outcome ? "to-move" : ""}`} data-side={color}>
      <span class="play-emblem" role="img" aria-label={t.common.colors[color]}>
        <UserPiece piece={{ color, role: "general" }} />
      </span>
      <span class="play-name">{name}</span>
      {taken.length > 0 && (
        <span class="play-taken" role="img" aria-label={t.play.captured(taken.map(pieceName).join(", "))}>
          {taken.map((piece, i) => (
            <span key={i}>
              <UserPiece piece={piece} />
            </span>
          ))}
        </span>
      )}
      {clock && <ClockFace clock={clock} color={color} />}
    </div>
  );
}
