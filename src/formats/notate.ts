// Names and numbers the moves of a record, for the writers of text.

import type { GameRecord, RecordedMove } from "../game/record.ts";
import { firstPly, walk } from "../game/walk.ts";
import { INITIAL_FEN, parseSetup } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { nameMove } from "../notation/write.ts";
import { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import { playChecked } from "../rules/illegal.ts";
import { isPlayable } from "../rules/moves.ts";
import { loadSetup } from "../rules/setup.ts";
import type { Setup } from "../rules/types.ts";

const board = new Board();
const INITIAL_SETUP = parseSetup(INITIAL_FEN);

export interface Scribe {
  /** `ply` counts from Red's move 1, so Red's are even. */
  move(name: string, ply: number, comment: string): void;
  open(): void;
  close(): void;
}

/** Throws an `InputError` if the record's FEN is malformed. */
export function setupOf({ fen }: GameRecord): Setup {
  return fen === INITIAL_FEN ? INITIAL_SETUP : parseSetup(fen);
}

export function commentOf({ comment }: GameRecord | RecordedMove): string {
  return comment?.trim() ?? "";
}

/** Hands a record's moves to a scribe in the order of PGN. Throws an `InputError` if one is illegal. */
export function notate(game: GameRecord, notation: Notation, scribe?: Scribe): void {
  const setup = setupOf(game);
  const start = firstPly(setup);
  loadSetup(board, setup);
  walk(game.moves, {
    move(node, ply) {
      const move = encodeMove(node.move);
      if (!isPlayable(board, move)) playChecked(board, node.move);
      scribe?.move(nameMove(board, move, notation), start + ply, commentOf(node));
    },
    played: (node) => board.make(encodeMove(node.move)),
    open: () => scribe?.open(),
    close(length) {
      for (let i = 0; i < length; i++) board.unmake();
      scribe?.close();
    },
  });
}
