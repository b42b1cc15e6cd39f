// Turns an address into a game on the board, and remembers where this tab was.

import { InputError } from "../../../base/errors.ts";
import { Game } from "../../../game/game.ts";
import type { GameNode } from "../../../game/tree.ts";
import { depthFirst } from "../../../game/walk.ts";
import { INITIAL_FEN, parseFen } from "../../../notation/fen.ts";
import { parseMoves } from "../../../notation/moves.ts";
import { boardsOf, positionKey } from "../../../openings/key.ts";
import { encodeMove } from "../../../rules/codes.ts";
import { withFiles } from "../../files/files.ts";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { loadGame } from "../../storage/games.ts";
import { loadReview } from "../../storage/reviews.ts";
import { compareRevisions } from "../../storage/revisions.ts";
import { currentId } from "../../storage/store.ts";
import { Study } from "./study.ts";

/** What could not be put on the board. A chapter heading has a comment, and a start that cannot be played. */
export interface Unopened {
  message: string;
  fen?: string;
  comment?: string;
}

interface Place {
  version: 1;
  game: string;
  path: number[];
  flipped: boolean;
}

const PLACE_KEY = "qiju.analysis";
/** What a chat program takes for a part of the link before it. */
const TRAILING = /(?:[.,;:!?)\]>]{1,9}|[.)]?[。；！？）」』】》”].*)$/;
/** In positions; see `Study`. */
const LARGE_GAME = 3000;

/** Outlives the screen, so that coming back to it keeps the undo history. */
let latest: Study | undefined;

export function idOf(study: Study): string | undefined {
  const ref = study.ref.value;
  return ref && currentId(ref);
}

export function rememberPlace(study: Study): void {
  const game = idOf(study) ?? "";
  const path = study.game.pathOf(study.cursor.value);
  const place: Place = { version: 1, game, path, flipped: study.orientation.value === "black" };
  try {
    sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
  } catch {
    // A reload then shows the game from its start.
  }
}

function rememberedPlace(): Place | undefined {
  try {
    const place = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
    return place?.version === 1 && place.game ? place : undefined;
  } catch {
    return undefined;
  }
}

/** The first node, main lines before variations, at which a position or its mirror image stands. */
function findPosition(game: Game, fen: string): GameNode | undefined {
  const keys = boardsOf(fen).map((board) => positionKey(board).key);
  const board = game.start.toBoard();
  let found: GameNode | undefined;
  depthFirst([game.root], (node) => {
    if (found) return [];
    while (board.ply >= node.ply && board.ply > 0) board.unmake();
    if (node.parent) board.make(encodeMove(node.move));
    if (keys.includes(positionKey(board).key)) found = node;
    return node.children;
  });
  return found;
}

async function fromLibrary(id: string, fromBin = false): Promise<Study | Unopened> {
  const ref = latest?.ref.value;
  if (latest && ref && idOf(latest) === id) {
    const stored = (await loadGame(id, { fromBin }))?.summary;
    if (stored && compareRevisions(stored, ref) === "known") return latest;
  }
  const loaded = await loadGame(id, { fromBin });
  if (!loaded) return { message: t.analysis.notInLibrary };
  const { record, summary, size } = loaded;
  let study: Study;
  try {
    study = new Study(Game.fromRecord(record), summary, size > LARGE_GAME);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { message: t.analysis.unplayableStart, fen: record.fen, comment: record.comment };
  }
  const review = await loadReview(id);
  if (review?.fen === study.fen) study.review.value = review;
  const place = rememberedPlace();
  if (place?.game === id) {
    study.goTo(study.game.nodeAt(place.path));
    if (place.flipped) study.orientation.value = "black";
  }
  return study;
}

async function fromLink(text: string): Promise<Study | Unopened> {
  const record = await withFiles((files) => files.decodeShare(text));
  if (!("refusal" in record)) return new Study(Game.fromRecord(record));
  return {
    message: record.refusal.code === "link.damaged" ? t.analysis.damagedLink : describeFault(record.refusal),
  };
}

function fromPosition(fen: string, moves: string): Study {
  const start = parseFen(fen);
  const line = parseMoves(start, moves.split(/[,\s]+/).filter(Boolean));
  const game = Game.fromRecord({ tags: {}, fen, moves: line.map((move) => ({ move })) });
  game.toEnd();
  return new Study(game);
}

async function find(params: URLSearchParams): Promise<Study | Unopened> {
  const [id, share, fen, moves] = ["game", "share", "fen", "moves"].map(
    (name) => params.get(name)?.replace(TRAILING, "") ?? null,
  );
  if (id !== null) return fromLibrary(id, true);
  if (share !== null) return fromLink(share);
  if (fen !== null || moves !== null) return fromPosition(fen ?? INITIAL_FEN, moves ?? "");
  if (latest && !latest.ref.value) return latest;
  const resumed = latest ? idOf(latest) : rememberedPlace()?.game;
  const study = resumed === undefined ? undefined : await fromLibrary(resumed);
  return study instanceof Study ? study : new Study(new Game());
}

export async function loadStudy(params: URLSearchParams): Promise<Study | Unopened> {
  latest?.flush();
  try {
    const study = await find(params);
    if (!(study instanceof Study)) return study;
    const { game } = study;
    const ply = Number.parseInt(params.get("ply") ?? "", 10);
    const at = params.get("at");
    if (ply >= 0) study.goTo(game.lineThrough(game.root).slice(0, ply).at(-1) ?? game.root);
    if (at) study.goTo(findPosition(game, at) ?? game.root);
    if (params.has("flip")) study.orientation.value = "black";
    latest = study;
    return study;
  } catch (error) {
    if (error instanceof InputError)
      return { message: describeFault(error), fen: params.get("fen") ?? undefined };
    throw error;
  }
}
