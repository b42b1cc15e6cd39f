import { InputError } from "../base/errors.ts";
import { Game } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import type { GameNode } from "../game/tree.ts";
import { firstPly, moveLabel } from "../game/walk.ts";
import type { Move } from "../rules/types.ts";
import { linesBehind, namesBetterMove } from "./evidence.ts";
import { turningPoints } from "./turning-points.ts";
import type { Review, SideSummary } from "./types.ts";
import { Voice, type WordingOptions } from "./voice.ts";
import { describeJudgement, describeSwing, markOf } from "./wording.ts";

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
 * A copy of a game with a comment on each bad or good move, the lines behind it as variations, and the
 * turning points before the first move. The game's own
 * comments and variations are kept. Throws an `InputError` if the review is of another game.
 */
export function annotateGame(record: GameRecord, review: Review, options: WordingOptions = {}): GameRecord {
  const voice = new Voice(options);
  const { phrases } = voice;
  const game = Game.fromRecord(record);
  const nodes = [game.root, ...game.lineThrough(game.root)];
  const continuations: Move[][] = [];
  for (const judgement of review.judgements) {
    const { ply, move, grade, best, reason, merit } = judgement;
    if (nodes[ply]?.move !== move) throw new InputError("review.mismatch", "the review is of another game");
    if (!reason && !merit && !judgement.motifs?.length) continue;
    const position = game.positionAt(nodes[ply - 1]);
    const label = merit ? phrases.goodMove : (phrases.grades[grade] ?? "");
    let text = label + describeJudgement(judgement, position, options) + phrases.stop;
    const { follows, better } = linesBehind(judgement);
    if (reason && !namesBetterMove(reason, position.turn) && best.length > 0) {
      text += phrases.better(voice.moves(position, best.slice(0, 1))[0]);
    }
    for (const line of [better, follows]) if (line) addLine(game, nodes[ply - 1], line, continuations);
    addComment(game, nodes[ply], text);
  }
  const percent = ({ accuracy }: SideSummary): string => (accuracy === undefined ? "-" : `${accuracy}%`);
  if (nodes.length > 1)
    addComment(game, game.root, phrases.accuracy(percent(review.red), percent(review.black)));
  const points = turningPoints(review).map((judgement) => {
    const position = game.positionAt(nodes[judgement.ply - 1]);
    const [name] = voice.moves(position, [judgement.move]);
    return `${moveLabel(firstPly(position))} ${name}${markOf(judgement)} ${describeSwing(judgement, options)}`;
  });
  if (points.length > 0) addComment(game, game.root, phrases.turningPoints(points));
  const annotated = game.toRecord();
  const last = annotated.moves[annotated.moves.length - 1];
  for (const line of continuations) {
    const known = last.variations?.some((other) => other.map(({ move }) => move).join() === line.join());
    if (!known) last.variations = [...(last.variations ?? []), line.map((move) => ({ move }))];
  }
  return annotated;
}
