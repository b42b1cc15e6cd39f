// Turns an address into a game on the board, and remembers where this tab was.

import { effect } from "@preact/signals";
import { InputError } from "../../../base/errors.ts";
import { proseOf } from "../../../game/drawings.ts";
import { Game } from "../../../game/game.ts";
import { mirrorGame } from "../../../game/mirror.ts";
import type { GameNode } from "../../../game/tree.ts";
import { depthFirst } from "../../../game/walk.ts";
import { INITIAL_FEN, parseFen } from "../../../notation/fen.ts";
import { parseMoves } from "../../../notation/moves.ts";
import { boardsOf, positionKey } from "../../../openings/key.ts";
import { encodeMove } from "../../../rules/codes.ts";
import { withFiles } from "../../files/files.ts";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { replaceRoute } from "../../routes/router.ts";
import { loadGame } from "../../storage/games.ts";
import { loadReview } from "../../storage/reviews.ts";
import { compareRevisions } from "../../storage/revisions.ts";
import { libraryVersion } from "../../storage/status.ts";
import { currentId } from "../../storage/store.ts";
import { place } from "./place.ts";
import { repair } from "./repair.ts";
import { Study } from "./study.ts";

/** What could not be put on the board. A chapter heading has a comment, and a start that cannot be played. */
export interface Unopened {
  message: string;
  fen?: string;
  comment?: string;
}

/** What a chat program takes for a part of the link before it. */
const TRAILING = /(?:[.,;:!?)\]>]{1,9}|[.)]?[。；！？）」』】》”].*)$/;
/** In positions; see `Study`. */
const LARGE_GAME = 3000;

/** Outlives the screen, so that coming back to it keeps the undo history. */
let latest: Study | undefined;
let stopRemembering: (() => void) | undefined;
/** The next game to be loaded is the mirror image of `latest`. */
let mirroring = false;

export function idOf(study: Study): string | undefined {
  const ref = study.ref.value;
  return ref && currentId(ref);
}

function rememberPlace(study: Study): void {
  // An edit may reorder the path, and a save that had to make a copy changes the id.
  void [study.revision.value, libraryVersion.value];
  place.value = {
    game: idOf(study) ?? "",
    source: study.source,
    path: study.game.pathOf(study.cursor.value),
    flipped: study.orientation.value === "black",
    draft: study.draft.value,
  };
}

/** Returns to the move at which this tab left the game, and finishes what a reload cut short. */
function resume(study: Study): void {
  const { path, flipped, draft } = place.value;
  study.goTo(study.game.nodeAt(path));
  if (flipped) study.orientation.value = "black";
  study.draft.value = draft;
  study.applyDraft();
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
    return { message: t.analysis.unplayableStart, fen: record.fen, comment: proseOf(record.comment) };
  }
  const review = await loadReview(id);
  if (review?.fen === study.fen) study.review.value = review;
  if (place.value.game === id) resume(study);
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

/** The parameters that say which game it is, and not how to show it. */
const SOURCE = ["game", "share", "fen", "moves", "mirror"];

async function fromSource(params: URLSearchParams): Promise<Study | Unopened> {
  const [id, share, fen, moves] = SOURCE.map((name) => params.get(name)?.replace(TRAILING, "") ?? null);
  if (id !== null) return fromLibrary(id, true);
  return share !== null ? fromLink(share) : fromPosition(fen ?? INITIAL_FEN, moves ?? "");
}

async function fromAddress(params: URLSearchParams): Promise<Study | Unopened> {
  let study = await fromSource(params);
  if (!(study instanceof Study)) return study;
  if (params.has("mirror")) study = new Study(mirrorGame(study.game));
  if (study.ref.value) return study;
  study.source = String(new URLSearchParams([...params].filter(([name]) => SOURCE.includes(name))));
  if (!latest && !place.value.game && place.value.source === study.source) resume(study);
  return study;
}

async function find(params: URLSearchParams): Promise<Study | Unopened> {
  if (SOURCE.some((name) => params.has(name))) return fromAddress(params);
  if (latest && !latest.ref.value) return latest;
  const { game, source } = place.value;
  const id = latest ? idOf(latest) : game;
  const study = await (id ? fromLibrary(id) : fromAddress(new URLSearchParams(source)));
  return study instanceof Study ? study : new Study(new Game());
}

/** Opens the mirror image of a game at the same move, or the game itself again. */
export function showMirrored(study: Study): void {
  const id = idOf(study);
  const params = new URLSearchParams(id ? { game: id } : study.source);
  if (params.has("mirror")) params.delete("mirror");
  else params.set("mirror", "1");
  mirroring = true;
  replaceRoute("analysis", {
    fen: params.size === 0 ? INITIAL_FEN : undefined,
    ...Object.fromEntries(params),
  });
}

export async function loadStudy(params: URLSearchParams): Promise<Study | Unopened> {
  latest?.applyDraft();
  latest?.flush();
  const imaged = mirroring ? latest : undefined;
  mirroring = false;
  try {
    const study = await find(params);
    if (!(study instanceof Study)) return study;
    const { game } = study;
    const pick = params.get("repair");
    if (pick) await repair(study, pick);
    const ply = Number.parseInt(params.get("ply") ?? "", 10);
    const at = params.get("at");
    if (ply >= 0) study.goTo(game.lineThrough(game.root).slice(0, ply).at(-1) ?? game.root);
    if (at) study.goTo(findPosition(game, at) ?? game.root);
    if (params.has("flip")) study.orientation.value = "black";
    if (imaged) {
      study.goTo(game.nodeAt(imaged.game.pathOf()));
      study.orientation.value = imaged.orientation.value;
    }
    latest = study;
    stopRemembering?.();
    stopRemembering = effect(() => rememberPlace(study));
    return study;
  } catch (error) {
    if (error instanceof InputError)
      return { message: describeFault(error), fen: params.get("fen") ?? undefined };
    throw error;
  }
}
