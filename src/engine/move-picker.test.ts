import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFen } from "../notation/fen.ts";
import { decodeMove, encodeMove, POINTS } from "../rules/codes.ts";
import { legalMoves, reaches } from "../rules/moves.ts";
import { anyPosition } from "../testing/positions.ts";
import { AttackMap, CHEAP, HEAVY, MINOR } from "./attack-map.ts";
import { History } from "./history.ts";
import { MoveGuess, WEIGHT_COUNT } from "./move-guess.ts";
import { MovePicker } from "./move-picker.ts";
import { MOVE_WEIGHTS } from "./move-weights.ts";
import { DEFAULT_TUNING } from "./parameters.ts";

const history = new History(DEFAULT_TUNING);

function picked(board, hashMove = 0, killer = 0) {
  const picker = new MovePicker(board, history, new MoveGuess(board), 0);
  history.killers[0] = killer;
  picker.start(hashMove, true);
  const moves = [];
  for (let move = picker.next(); move !== 0; move = picker.next()) if (board.isLegal(move)) moves.push(move);
  return moves;
}

test("the picker gives every legal move once, in check too, whatever its hints", () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), fc.nat(), (position, one, other) => {
      const board = position.toBoard();
      // A check is rare by chance, so each one that can be given is.
      for (const check of [0, ...legalMoves(board).filter((move) => board.givesCheck(move))]) {
        if (check) board.make(check);
        const legal = legalMoves(board);
        const hints = [one, other].map((n) => legal[n % (legal.length + 5)] ?? n & 0xffff);
        expect(picked(board, ...hints).toSorted()).toEqual(legal.toSorted());
        if (check) board.unmake();
      }
    }),
  );
});

test("a quiet move seems safe unless its piece could be taken with gain", () => {
  const board = parseFen("3k5/9/9/9/6p2/9/9/9/6R2/5K3 w").toBoard();
  const picker = new MovePicker(board, history, new MoveGuess(board), 0);
  history.killers[0] = 0;
  picker.start(0, true);
  const doubtful = [];
  for (let move = picker.next(); move !== 0; move = picker.next())
    if (!picker.seemsSafe()) doubtful.push(decodeMove(move));
  // Nothing is claimed for a capture.
  expect(doubtful).toEqual(["g1g5", "g1g4"]);
});

test("an attack map holds the tiers that could capture on each point", () => {
  const tiers = [HEAVY, CHEAP, CHEAP, MINOR, HEAVY, MINOR, CHEAP];
  const map = new AttackMap();
  fc.assert(
    fc.property(anyPosition, fc.constantFrom(0, 1), (position, side) => {
      const board = position.toBoard();
      map.draw(board, side);
      const attackers = [...board.points.subarray(16 * side, 16 * side + 16)].filter(Boolean);
      const plain = POINTS.map((point) => {
        const piece = board.squares[point];
        const screened = (from: number) => {
          const step = ((from ^ point) < 16 ? 1 : 16) * Math.sign(point - from);
          if ((from ^ point) >= 16 && ((from ^ point) & 15) !== 0) return false;
          let screens = 0;
          for (let at = from + step; at !== point; at += step) screens += board.squares[at] ? 1 : 0;
          return screens === ((board.squares[from] & 7) === 5 ? 1 : 0);
        };
        board.squares[point] = 0;
        const found = attackers.filter(
          (from) =>
            from !== point &&
            ([4, 5].includes(board.squares[from] & 7) ? screened(from) : reaches(board, from, point)),
        );
        board.squares[point] = piece;
        return found.reduce((bits, from) => bits | tiers[board.squares[from] & 7], 0);
      });
      expect(POINTS.map((point) => map.at(point))).toEqual(plain);
    }),
  );
});

test("the guess is the same for both colours", () => {
  const scores = (position, turn = (move: string) => move) => {
    const board = position.toBoard();
    const guess = new MoveGuess(board);
    guess.survey();
    const quiets = legalMoves(board).filter((move) => board.squares[move >> 8] === 0);
    return new Map(quiets.map((move) => [turn(decodeMove(move)), guess.score(move)]));
  };
  expect(MOVE_WEIGHTS).toHaveLength(WEIGHT_COUNT);
  fc.assert(
    fc.property(anyPosition, (position) => {
      const flipped = (move: string) => move.replace(/\d/g, (rank) => String(9 - Number(rank)));
      expect(scores(position.colorsSwapped(), flipped)).toEqual(scores(position));
    }),
  );
});

test.each([
  ["attacks a loose horse", "3k5/9/9/1n7/9/9/9/9/7R1/4K4 w", "h1b1", "h1c1"],
  ["keeps out of a pawn's way", "3k5/9/9/9/6p2/9/9/9/6R2/5K3 w", "g1g3", "g1g4"],
  ["saves the attacked horse", "3k5/9/9/1r7/9/9/8N/1N7/9/5K3 w", "b2d1", "i3g2"],
  ["leaves a loose horse its shield", "3k5/9/9/1r7/9/9/1C6R/7C1/1N7/5K3 w", "h2g2", "b3c3"],
])("with no history, it first tries the move that %s", (_, fen, better, worse) => {
  const moves = picked(parseFen(fen).toBoard());
  expect(moves.indexOf(encodeMove(better))).toBeGreaterThanOrEqual(0);
  expect(moves.indexOf(encodeMove(better))).toBeLessThan(moves.indexOf(encodeMove(worse)));
});
