// The board and its pieces, dressed by the user's settings and language.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { CUSTOMS } from "../../diagram/customs.ts";
import type { Piece } from "../../rules/types.ts";
import { PieceArt } from "../board/art.tsx";
import { Board } from "../board/board.tsx";
import type { BoardLook, BoardProps } from "../board/types.ts";
import { pieceName } from "../i18n/common.ts";
import { locale, t } from "../i18n/locale.ts";
import { fileNames, pointName } from "../i18n/points.ts";
import { settings } from "../settings/settings.ts";

export const userLook: ReadonlySignal<BoardLook> = computed(() => ({
  style: settings.boardStyle.value,
  pieceSet: settings.pieceSet.value === "auto" ? CUSTOMS[locale.value].pieces : settings.pieceSet.value,
  files: fileNames.value,
  coordinates: settings.coordinates.value,
  showDestinations: settings.showDestinations.value,
}));

export function UserPiece({ piece }: { piece: Piece }): VNode {
  return <PieceArt piece={piece} set={userLook.value.pieceSet} />;
}

export function UserBoard(props: BoardProps): VNode {
  const labels = { board: t.board.board, reachable: t.board.reachable, piece: pieceName, point: pointName };
  return <Board {...props} look={userLook.value} labels={labels} />;
}
