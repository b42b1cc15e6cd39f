// Reads a review as a sceptical player would, with a board and none of the code that found its claims.
import assert from "node:assert/strict";
import { parseFen } from "../notation/fen.ts";
import type { Fact, Judgement, MaterialReason, Review, Tactic } from "../review/index.ts";
import { describeJudgement } from "../review/index.ts";
import { type Color, type PlacedPiece, Position, Referee, type Role } from "../rules/index.ts";
import { opposite, winFor } from "../rules/types.ts";

const WORTH = { general: 0, pawn: 1, advisor: 2, elephant: 2, horse: 4, cannon: 4, chariot: 9 };

/** A piece keeps its `id`, the point that it started from, as it moves. */
type Man = PlacedPiece & { id: string };

const x = ({ square }: PlacedPiece): number => square.charCodeAt(0) - 97;
const y = ({ square }: PlacedPiece): number => Number(square[1]);
const depth = (man: Man, side: Color): number => (side === "red" ? y(man) : 9 - y(man));
const all = (men: Man[], color: Color, ...roles: Role[]): Man[] =>
  men.filter((man) => man.color === color && (roles.length === 0 || roles.includes(man.role)));
const lead = (men: Man[], side: Color): number =>
  men.reduce((sum, { color, role }) => sum + (color === side ? 1 : -1) * WORTH[role], 0);
const byId = (men: Man[], id: string): Man => men.find((man) => man.id === id) as Man;

function moved(men: Man[], move: string): Man[] {
  const [from, to] = [move.slice(0, 2), move.slice(2)];
  return men
    .filter(({ square }) => square !== to)
    .map((man) => (man.square === from ? { ...man, square: to } : man));
}

function boardsOf(start: Position, line: string[]): Man[][] {
  new Referee(start, line);
  const boards = [start.pieces.map((piece) => ({ ...piece, id: piece.square }))];
  for (const move of line) boards.push(moved(boards[boards.length - 1], move));
  return boards;
}

function screens(men: Man[], a: Man, b: Man): Man[] | undefined {
  if (x(a) !== x(b) && y(a) !== y(b)) return undefined;
  const span = (p: Man, q: Man): number => Math.abs(x(p) - x(q)) + Math.abs(y(p) - y(q));
  return men.filter((man) => span(a, man) * span(man, b) > 0 && span(a, man) + span(man, b) === span(a, b));
}

/** Whether `a` could take on the point of `b`, whatever stands there. */
function hits(men: Man[], a: Man, b: Man): boolean {
  const [dx, dy] = [x(b) - x(a), y(b) - y(a)];
  const free = (fx: number, fy: number): boolean => !men.some((man) => x(man) === fx && y(man) === fy);
  const shape = [Math.abs(dx), Math.abs(dy)].sort().join("");
  const inPalace = Math.abs(x(b) - 4) <= 1 && depth(b, a.color) <= 2;
  if (a.role === "chariot") return shape !== "00" && screens(men, a, b)?.length === 0;
  if (a.role === "cannon") return screens(men, a, b)?.length === 1;
  if (a.role === "horse") return shape === "12" && free(x(a) + Math.trunc(dx / 2), y(a) + Math.trunc(dy / 2));
  if (a.role === "elephant")
    return shape === "22" && depth(b, a.color) <= 4 && free(x(a) + dx / 2, y(a) + dy / 2);
  if (a.role === "advisor") return shape === "11" && inPalace;
  if (a.role === "general")
    return shape === "01" ? inPalace : b.role === "general" && screens(men, a, b)?.length === 0;
  return shape === "01" && (dx === 0 ? depth(b, a.color) > depth(a, a.color) : depth(a, a.color) > 4);
}

const attackers = (men: Man[], man: Man): Man[] =>
  all(men, opposite(man.color)).filter((a) => hits(men, a, man));
const inCheck = (men: Man[], side: Color): boolean => attackers(men, all(men, side, "general")[0]).length > 0;
const positionOf = (men: Man[], turn: Color): Position => Position.fromSetup({ pieces: men, turn });

/** What the enemy wins by starting to take on a piece's point. */
function loss(men: Man[], man: Man): number {
  const gains = attackers(men, man).map((taker) => {
    const next = moved(men, taker.square + man.square);
    return inCheck(next, taker.color) ? 0 : WORTH[man.role] - loss(next, byId(next, taker.id));
  });
  return Math.max(0, ...gains);
}

/** For each move of a piece, what it stands to lose there less what it takes. */
function risks(men: Man[], man: Man): number[] {
  const moves = Array.from({ length: 90 }, (_, i) => ({
    ...man,
    square: "abcdefghi"[i % 9] + Math.floor(i / 9),
  }));
  return moves.flatMap((to) => {
    const there = men.find(({ square }) => square === to.square);
    const goes = hits(men, !there && man.role === "cannon" ? { ...man, role: "chariot" } : man, to);
    if (!goes || there?.color === man.color || there?.role === "general") return [];
    const next = moved(men, man.square + to.square);
    return inCheck(next, man.color) ? [] : [loss(next, to) - (there ? WORTH[there.role] : 0)];
  });
}

function matesByChecks(position: Position, moves: number): boolean {
  return position.legalMoves().some((move) => {
    const next = position.play(move);
    return (
      next.inCheck &&
      next.legalMoves().every((reply) => moves > 1 && matesByChecks(next.play(reply), moves - 1))
    );
  });
}

function shields(men: Man[], striker: Man, front: Man, behind: Man): boolean {
  const rest = men.filter((man) => man !== front);
  return Boolean(screens(men, striker, behind)?.includes(front)) && hits(rest, striker, behind);
}

/** Whether a tactic, with its squares on the first of the boards, is on them. */
function hasTactic(boards: Man[][], { name, squares, index }: Tactic): boolean {
  const [before, board] = [boards[index], boards[index + 1]];
  const [a, b, c] = squares.map((id) => byId(board, id));
  const [a0, b0, c0] = squares.map((id) => byId(before, id));
  const falls = (man: Man): boolean => !byId(boards[boards.length - 1], man.id);
  const guards = (men: Man[]): Man[] => all(men, b0.color).filter((man) => hits(men, man, a));
  const checks: Record<Tactic["name"], () => boolean> = {
    "winning-check": () => inCheck(board, b.color) && attackers(board, c).length > 0 && falls(c),
    fork: () => hits(board, a, b) && hits(board, a, c) && falls(b),
    skewer: () => hits(board, a, b) && shields(board, a, b, c) && (falls(b) || falls(c)),
    "discovered-attack": () => a.square !== a0.square && !hits(before, b0, c0) && hits(board, b, c),
    pin: () => (b && shields(board, a, b, c)) || shields(before, a0, b0, c0),
    "trapped-piece": () => loss(board, b) > 0 && risks(board, b).every((risk) => risk > 0) && falls(b),
    "removed-defender"() {
      const then = boards[index + 2];
      const guard = byId(then, b0.id);
      const afterwards = boards[index + 3];
      const taker = afterwards.find(({ square }) => square === c0.square) as Man;
      const lifted = before.filter(({ id }) => id !== taker.id);
      const retakes =
        guard &&
        hits(afterwards, guard, taker) &&
        !inCheck(moved(afterwards, guard.square + c0.square), c0.color);
      return hits(lifted, b0, c0) && !retakes && falls(c0);
    },
    "mate-threat": () => matesByChecks(positionOf(board, a.color), 3),
    "ignored-threat"() {
      const [attacker, target] = squares.map((id) => byId(boards[0], id));
      if (target.role === "general") return matesByChecks(positionOf(boards[0], attacker.color), 3);
      return hits(boards[0], attacker, target) && loss(boards[0], target) > 0 && falls(target);
    },
    "unprotected-piece": () => a.square === b0.square && guards(board).length === 0,
    "underprotected-piece": () => a.square === b0.square && guards(board).length > 0 && loss(before, b0) > 0,
  };
  return checks[name]();
}

/** Whether a tactic, with its squares in `start`, is on the boards of a line. */
export function lineHasTactic(start: Position, line: string[], tactic: Tactic): boolean {
  return hasTactic(boardsOf(start, line), tactic);
}

/** What `side` is up after a line, in pawns. */
export function materialGain(start: Position, line: string[], side: Color): number {
  const boards = boardsOf(start, line);
  return lead(boards[line.length], side) - lead(boards[0], side);
}

/** Whether the side to move stands to lose an advisor or more, or to be mated by three checks. */
export function isThreatened({ pieces, turn }: Position): boolean {
  const men = pieces.map((piece) => ({ ...piece, id: piece.square }));
  return (
    all(men, turn).some((man) => loss(men, man) >= 2) || matesByChecks(positionOf(men, opposite(turn)), 3)
  );
}

/** Whether a fact holds of its piece on the last of the boards. */
function hasFact(boards: Man[][], { name, color, square }: Fact): boolean {
  const men = boards[boards.length - 1];
  const enemy = opposite(color);
  const man = byId(men, square);
  const [general] = all(men, color, "general");
  const down = (...roles: Role[]): boolean => {
    const only = (some: Man[]): Man[] => some.filter(({ role }) => roles.includes(role));
    return (
      !man &&
      roles.includes(byId(boards[0], square).role) &&
      lead(only(men), color) < lead(only(boards[0]), color)
    );
  };
  if (name === "lost-pawn") return down("pawn");
  if (name === "broken-guards") return down("advisor", "elephant");
  if (name === "uneven-trade") return down("chariot", "horse", "cannon");
  if (!man) return false;
  const is = (owner: Color, role: Role): boolean => man.color === owner && man.role === role;
  const rank = depth(man, color);
  const between = x(man) === 4 && x(general) === 4 ? screens(men, man, general) : undefined;
  const majors = all(men, enemy, "chariot", "horse", "cannon");
  const fighters = (side: Color): Man[] => all(men, side, "chariot", "horse", "cannon", "pawn");
  const winsOn = (behind: Man, striker: Man): boolean => {
    const next = moved(
      men.filter((other) => other !== man),
      striker.square + behind.square,
    );
    return !inCheck(next, enemy) && WORTH[behind.role] > loss(next, byId(next, striker.id));
  };
  const checks = {
    "forced-draw": () => false,
    "drawn-ending": () => fighters(enemy).length === 0 && fighters(color).length <= 1,
    "hollow-cannon": () => is(enemy, "cannon") && between?.length === 0,
    "massed-attack": () => fighters(enemy).filter((each) => depth(each, color) <= 3).length >= 3,
    "exposed-general": () => depth(general, color) > 0 && majors.length >= 2,
    "palace-horse": () => is(color, "horse") && x(man) === 4 && rank === 1,
    "shut-in-chariot": () => is(color, "chariot") && risks(men, man).filter((risk) => risk <= 0).length <= 2,
    "pinned-piece": () =>
      all(men, enemy).some((a) =>
        all(men, color).some((b) => shields(men, a, man, b) && (b.role === "general" || winsOn(b, a))),
      ),
    "central-cannon": () => is(enemy, "cannon") && between?.length === 2,
    "back-rank-cannon": () => is(enemy, "cannon") && rank === 0,
    "crossed-pawn": () => is(enemy, "pawn") && rank <= 4,
    "invading-horse": () => is(enemy, "horse") && rank <= 3,
    "invading-chariot": () => is(enemy, "chariot") && rank <= 2,
    "hobbled-horse": () => is(color, "horse") && risks(men, man).every((risk) => risk > 0),
    "lost-development": () => Position.initial().pieceAt(man.square)?.role === man.role && rank === 0,
  };
  return checks[name]();
}

function checkMaterial(
  start: Position,
  reason: MaterialReason,
  winner: Color,
  sentence: string,
  shown: Man[],
): number {
  const { line, captureIndex, piece, inReturn, besides = [] } = reason;
  const boards = boardsOf(start, line);
  const victim = boards[captureIndex].find(({ square }) => square === line[captureIndex].slice(2)) as Man;
  assert.deepEqual([victim.color, victim.role], [opposite(winner), piece.role]);
  assert.ok(
    sentence.includes(`the ${victim.role} on ${byId(shown, victim.id).square}`),
    "names the piece won",
  );
  if (reason.kind === "loses-piece")
    assert.equal(/^[^:;]* later, to/.test(sentence), captureIndex > 1, "says when");
  const sum = (roles: Role[]): number => roles.reduce((total, role) => total + WORTH[role], 0);
  const gain = lead(boards[line.length], winner) - lead(boards[0], winner);
  assert.equal(gain, sum([piece.role, ...besides]) - sum(inReturn), "counts all that is taken");
  assert.ok(gain >= 2 && new Referee(start, line).position.turn === winner, "lets the loser take back");
  return gain;
}

const CHINESE_ROLES: Record<string, Role> = {
  ...{ 车: "chariot", 马: "horse", 炮: "cannon", 兵: "pawn", 卒: "pawn" },
  ...{ 仕: "advisor", 士: "advisor", 相: "elephant", 象: "elephant" },
};

function checkNames(judgement: Judgement, start: Position, shown: Man[]): string {
  const sentence = describeJudgement(judgement, start, { notation: "iccs" }) ?? "";
  for (const [, role, square] of sentence.matchAll(/(\w+) on ([a-i]\d)\b/g)) {
    assert.equal(shown.find((man) => man.square === square)?.role, role, `the piece on ${square}`);
  }
  const chinese = describeJudgement(judgement, start, { language: "zh-Hans" }) ?? "";
  assert.doesNotMatch(chinese, /[a-z]/i);
  for (const [name, number, home, character] of chinese.matchAll(
    /([1-9一二三四五六七八九])路(底?)[前中后]?(.)/g,
  )) {
    const red = "一二三四五六七八九".indexOf(number);
    const there = all(shown, red < 0 ? "black" : "red", CHINESE_ROLES[character]).filter(
      (man) => x(man) === (red < 0 ? Number(number) - 1 : 8 - red) && (!home || depth(man, man.color) === 0),
    );
    assert.ok(there.length > 0, name);
  }
  for (const { name, squares } of judgement.motifs ?? []) {
    assert.ok(
      squares.length > 0 && squares.every((at) => shown.some(({ square }) => square === at)),
      `${name} is on pieces`,
    );
  }
  return sentence;
}

function checkJudgement(judgement: Judgement, history: string[], first: Position): void {
  const { move, color, reason, best, before, after, merit } = judgement;
  const start = new Referee(first, history).position;
  const [, shown] = boardsOf(start, [move]);
  const sentence = checkNames(judgement, start, shown);
  if (merit === "sacrifice") {
    const taken = lead(shown, color) - lead(boardsOf(start, [])[0], color);
    assert.ok(loss(shown, byId(shown, move.slice(0, 2))) - taken >= 2, "gives a piece up");
  }
  if (!reason) return;
  const { kind, line, played = [] } = reason;
  const missed = /^missed|^better/.test(kind);
  const winner = missed ? color : opposite(color);
  assert.deepEqual([line[0] === move, played[0]], [!missed, move]);
  const verdict = (moves: string[]) => new Referee(first, [...history, ...moves]).verdict();
  if ("mateIn" in reason) {
    assert.deepEqual(
      [verdict(line)?.result, new Referee(start, line).position.legalMoves()],
      [winFor(winner), []],
    );
    assert.equal(Math.ceil(line.length / 2), reason.mateIn);
  } else if ("piece" in reason) {
    const gain = checkMaterial(start, reason, winner, sentence, shown);
    const lossCp = Math.abs(before.cp - after.cp);
    const small =
      gain < 4 && !reason.facts?.length && Math.max(Math.abs(before.cp), Math.abs(after.cp)) < 700;
    assert.ok(!small || lossCp < 200 * gain, "fits the size of the loss");
  } else if (kind !== "better-move")
    assert.deepEqual([verdict(line)?.result, verdict(line)?.reason], [winFor(winner), kind]);
  for (const tactic of reason.tactics ?? []) assert.ok(hasTactic(boardsOf(start, line), tactic), tactic.name);
  for (const fact of reason.facts ?? []) {
    const [holds, fails] = fact.color === color ? [played, best] : [best, played];
    assert.deepEqual(holds.slice(0, fact.line.length), fact.line);
    const at = (moves: string[]): boolean =>
      fact.name === "forced-draw"
        ? verdict(moves)?.result === "1/2-1/2"
        : hasFact(boardsOf(start, moves.slice(0, 10)), fact);
    assert.ok(at(fact.line) && at(holds), `${fact.name} holds in its line`);
    assert.ok(!at(fails), `${fact.name} fails in the other`);
  }
}

/** What is wrong with the claims of a review: one message for each move with a false one. */
export function falseClaims({ fen, judgements }: Review): string[] {
  const moves = judgements.map(({ move }) => move);
  return judgements.flatMap((judgement) => {
    try {
      checkJudgement(judgement, moves.slice(0, judgement.ply - 1), parseFen(fen));
      return [];
    } catch (error) {
      return [`ply ${judgement.ply}, ${judgement.move}: ${(error as Error).message}`];
    }
  });
}
