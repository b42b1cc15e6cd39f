import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Clock, formatTime, remainingMs, TENTHS_BELOW_MS, untilFlagMs } from "../../game/clock.ts";
import type { Position } from "../../rules/position.ts";
import { type Color, opposite, type Piece, type Role } from "../../rules/types.ts";
import { UserPiece } from "../game-view/look.tsx";
import { pieceName } from "../i18n/common.ts";
import { t } from "../i18n/locale.ts";
import type { LiveView } from "./view.ts";

const LOW_TIME_MS = 20_000;
const BY_WORTH: readonly Role[] = ["chariot", "cannon", "horse", "elephant", "advisor", "pawn"];

function ClockFace({ clock, color, due }: { clock: Clock; color: Color; due: boolean }): VNode {
  const [, setTick] = useState(0);
  const running = clock.running?.color === color;
  const left = remainingMs(clock, color, Date.now());
  const untilFlag = untilFlagMs(clock, color, Date.now());
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(
      () => setTick((tick) => tick + 1),
      (untilFlag < TENTHS_BELOW_MS ? untilFlag % 100 : Math.min(left % 1000, untilFlag % 1000)) + 1,
    );
    return () => clearTimeout(timer);
  });
  return (
    <div
      class={`play-clock ${running ? "running" : ""} ${untilFlag < Math.min(LOW_TIME_MS, (clock.moveLimitMs ?? Infinity) / 3) ? "low" : ""}`}
      role="timer"
      aria-label={t.play.clockOf(t.common.colors[color])}
    >
      {due && untilFlag < left && (
        <span class="play-move-clock" title={t.play.moveLimit}>
          {formatTime(untilFlag)}
        </span>
      )}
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

interface PlayerStripProps {
  session: LiveView;
  color: Color;
  name: string;
  note?: string;
  shown: Position;
}

/** One side's name, what it has captured by the position shown, and its clock. */
export function PlayerStrip({ session, color, name, note, shown }: PlayerStripProps): VNode {
  const { clock, game, turn, outcome } = session.live;
  const taken = lostPieces(game.start, shown, opposite(color));
  return (
    <div class={`play-strip ${turn === color && !outcome ? "to-move" : ""}`} data-side={color}>
      <span class="play-emblem" role="img" aria-label={t.common.colors[color]}>
        <UserPiece piece={{ color, role: "general" }} />
      </span>
      <bdi class="play-name truncate">{name}</bdi>
      {note && <span class="badge">{note}</span>}
      {taken.length > 0 && (
        <span class="play-taken" role="img" aria-label={t.play.captured(taken.map(pieceName).join(", "))}>
          {taken.map((piece, i) => (
            <span key={i}>
              <UserPiece piece={piece} />
            </span>
          ))}
        </span>
      )}
      {clock && <ClockFace clock={clock} color={color} due={turn === color} />}
    </div>
  );
}
