// `qiju check --solve`: the mate solver's findings about a game's main line, as problems of its file.

import { counted } from "../base/particulars.ts";
import type { Problem } from "../formats/types.ts";
import type { GameRecord } from "../game/record.ts";
import { type Audit, auditSolution, type Finding } from "../mate/audit.ts";
import { MAX_MATE } from "../mate/types.ts";
import { parseSetup } from "../notation/fen.ts";
import { formatMove, formatMoves } from "../notation/moves.ts";
import { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { findSetupProblems } from "../rules/setup.ts";
import type { Move } from "../rules/types.ts";
import { labelAt } from "./shared/move-list.ts";

/** With this many pieces, a record that does not end in mate is a game or an opening, and no problem. */
const CROWDED = 28;

function describeMate(start: Position, { solved }: Audit): string {
  return `mate in ${solved.mateIn}: ${formatMoves(start, solved.line, "chinese").join(" ")}`;
}

const warning = (code: string, message: string): Problem => ({ severity: "warning", code, message });
const note = (code: string, message: string): Problem => ({ severity: "note", code, message });

function describeFinding(start: Position, moves: readonly Move[], audit: Audit, finding: Finding): Problem {
  if (finding.kind === "misses-mate") {
    return warning(
      "solution-unsound",
      `the solution leads to no mate that the solver can find, but there is a ${describeMate(start, audit)}`,
    );
  }
  if (finding.kind === "not-shortest") {
    return warning(
      "solution-not-shortest",
      `the solution takes ${finding.stated} moves, but there is a ${describeMate(start, audit)}`,
    );
  }
  const { ply, defence } = finding;
  const [attack, reply] = formatMoves(
    new Referee(start, moves.slice(0, ply - 1)).position,
    [moves[ply - 1], defence],
    "chinese",
  );
  const place = `after ${labelAt(start, ply)} ${attack}, the defence ${reply}`;
  if (finding.kind === "unsound") {
    const proof = `there is no mate${finding.checksOnly ? " by checks" : ""} in the ${counted(finding.movesLeft, "move")} left, and no other was found`;
    return { ...warning("solution-unsound", `the solution is unsound: ${place} escapes (${proof})`), ply };
  }
  if (finding.kind === "slower") {
    const message = `the solution mates in ${finding.stated}, but ${place} holds out longer (the solver needs ${finding.mateIn})`;
    return { ...warning("solution-weak-defence", message), ply };
  }
  return {
    ...note(
      "solution-undecided",
      `${place} was neither beaten nor proved to hold; --solve-nodes allows more`,
    ),
    ply,
  };
}

/** Nothing for a whole game, or for a start that is no position. */
export function solutionProblems(record: GameRecord, game: number | undefined, nodes: number): Problem[] {
  const setup = parseSetup(record.fen);
  if (findSetupProblems(setup).length > 0) return [];
  const start = Position.fromSetup(setup);
  const moves = record.moves.map(({ move }) => move);
  const whole = start.equals(Position.initial()) || moves.length > 2 * MAX_MATE;
  if (whole || (setup.pieces.length >= CROWDED && moves.length > 0 && !new Referee(start, moves).verdict()))
    return [];
  const audit = auditSolution(start, moves, nodes);
  const problems = audit.findings.map((finding) => describeFinding(start, moves, audit, finding));
  const { mateIn, line, otherKeys } = audit.solved;
  if (mateIn === null && audit.stated === undefined) {
    problems.push(note("no-mate-found", "the solver finds no forced mate here, so nothing was checked"));
  } else if (moves.length === 0) {
    problems.push(note("solution-found", `no solution is given; there is a ${describeMate(start, audit)}`));
  } else if (mateIn === audit.stated && otherKeys.length > 0) {
    const others = [line[0], ...otherKeys]
      .filter((move) => move !== moves[0])
      .map((move) => formatMove(start, move, "chinese"));
    problems.push(note("solution-other-keys", `other first moves mate as fast: ${others.join(" ")}`));
  }
  return problems.map((problem) => ({ ...problem, game }));
}
