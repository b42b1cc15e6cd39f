import { InputError } from "../base/errors.ts";
import { Game } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import type { GameNode } from "../game/tree.ts";
import { formatMove } from "../notation/moves.ts";
import type { Move } from "../rules/types.ts";
import type { Review, SideSummary } from "./types.ts";
import { completeWording, describeReason, PHRASES, type WordingOptions } from "./wording.ts";

const BETTER_LINE_PLIES = 6;

/** A remark that is there already is not made again. */
function addComment(game: Game, node: GameNode, text: string): void {
  if (!node.comment.includes(text)) game.setComment(node, node.comment ? `${node.comment}\n${text}` : text);
}

/** Adds a line at a node of the main line, which stays as long as it was. */
function addLine(game: Game, from: GameNode, line: readonly Move[], continuations: Move[][]): void {
  const rest = game.lineThrough(from).slice(from.ply);
  game.goTo(from);
  if (line.length > rest.length && rest.every(({ move }, i) => move === line[i])) {
    // The line goes on where the game stopped, so it becomes a variation that repeats the last move.
    continuations.push(line.slice(rest.length - 1));
  } else game.playLine(line);
}

/**
 * A copy of a game with a comment on each bad move and the lines behind it as variations. The game's own
 * comments and variations are kept. Throws an `InputError` if the review is of another game.
 */
export function annotateGame(record: GameRecord, review: Review, options: WordingOptions = {}): GameRecord {
  const { language, notation } = completeWording(options);
  const phrases = PHRASES[language];
  const game = Game.fromRecord(record);
  const nodes = [game.root, ...game.lineThrough(game.root)];
  const continuations: Move[][] = [];
  for (const { ply, move, grade, best, reason } of review.judgements) {
    if (nodes[ply]?.move !== move) throw new InputError("review.mismatch", "the review is of another game");
    if (!reason) continue;
    const position = game.positionAt(nodes[ply - 1]);
    let text = `${phrases.grades[grade]}${describeReason(reason, position, options)}${phrases.stop}`;
    if (reason.line[0] === move && best.length > 0) {
      text += phrases.better(formatMove(position, best[0], notation));
      addLine(game, nodes[ply - 1], best.slice(0, BETTER_LINE_PLIES), continuations);
    }
    addLine(game, nodes[ply - 1], reason.line, continuations);
    addComment(game, nodes[ply], text);
  }
  const percent = ({ accuracy }: SideSummary): string => (accuracy === undefined ? "-" : `${accuracy}%`);
  if (nodes.length > 1)
    addComment(game, game.root, phrases.accuracy(percent(review.red), percent(review.black)));
  const annotated = game.toRecord();
  const last = annotated.moves[annotated.moves.length - 1];
  for (const line of continuations) {
    const known = last.variations?.some((other) => other.map(({ move }) => move).join() === line.join());
    if (!known) last.variations = [...(last.variations ?? []), line.map((move) => ({ move }))];
  }
  return annotated;
}
