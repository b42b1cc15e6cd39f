import { InputError } from "../base/errors.ts";
import type { Said } from "../base/particulars.ts";
import type { Place, Problem } from "./types.ts";

const QUOTED_LENGTH = 40;

export function error(said: Said, place?: Place): Problem {
  return { severity: "error", ...said, ...place };
}

export function warning(said: Said, place?: Place): Problem {
  return { severity: "warning", ...said, ...place };
}

export function note(said: Said, place?: Place): Problem {
  return { severity: "note", ...said, ...place };
}

/** The problem for a fault of the input that was thrown. Anything else is a bug, and is thrown again. */
export function caught(thrown: unknown, place?: Place): Problem {
  if (!(thrown instanceof InputError)) throw thrown;
  const { code, message, particulars } = thrown;
  return { severity: "error", code, message, ...(particulars && { particulars }), ...place };
}

/** Text from a file, cut to a length that suits a message. */
export function quote(text: string): string {
  const shown = text.slice(0, QUOTED_LENGTH).replace(/\s+/g, " ");
  return `"${shown}${text.length > QUOTED_LENGTH ? "…" : ""}"`;
}

/** One line in the form that editors follow: `games.pgn:3:4: error: game 1: … [illegal-move]`. */
export function formatProblem(problem: Problem, file?: string): string {
  const { severity, code, message, game, line, column, byte } = problem;
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  const within = [game && `game ${game}`, byte !== undefined && `byte ${byte}`].filter(Boolean).join(", ");
  return `${[place, severity, within, message].filter(Boolean).join(": ")} [${code}]`;
}
