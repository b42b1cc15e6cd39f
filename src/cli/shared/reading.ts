// What the commands that read game files share.

import { InvalidArgumentError, Option } from "commander";
import { counted } from "../../base/particulars.ts";
import { ENCODINGS } from "../../formats/characters/charset.ts";
import { formatProblem } from "../../formats/problems.ts";
import type { Encoding, Problem } from "../../formats/types.ts";
import { printable } from "./report.ts";

/** A problem as the commands list it in JSON. */
export type FileProblem = Problem & { file: string };

const ALIASES: Record<string, Encoding> = { gb2312: "gbk", cp936: "gbk", cp950: "big5", utf16: "utf-16le" };

function parseEncoding(text: string): Encoding {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");
  const encoding = ENCODINGS.find((name) => bare(name) === bare(text) || name === ALIASES[bare(text)]);
  if (encoding) return encoding;
  throw new InvalidArgumentError(`Expected one of ${ENCODINGS.join(", ")}.`);
}

export function encodingOption(flag: string, description: string): Option {
  return new Option(`${flag} <name>`, description).argParser(parseEncoding);
}

/** A problem as one line that is safe to print. */
export function problemLine(problem: Problem, file?: string): string {
  return `${printable(formatProblem(problem, file)).replaceAll("\n", " ")}\n`;
}

/** Prints a file's problems on standard error. An error among them makes the exit status 1. */
export function reportProblems(problems: readonly Problem[], file?: string): void {
  for (const problem of problems) {
    process.stderr.write(problemLine(problem, file));
    if (problem.severity === "error") process.exitCode = 1;
  }
}

export class Tally {
  games = 0;
  error = 0;
  warning = 0;
  note = 0;
  repairable = 0;

  add({ severity, suggestion }: Problem): void {
    this[severity]++;
    if (severity === "error" && suggestion !== undefined) this.repairable++;
  }

  /** "2 errors, 1 note", or "no problems". */
  get problems(): string {
    const present = (["error", "warning", "note"] as const).filter((severity) => this[severity] > 0);
    return present.map((severity) => counted(this[severity], severity)).join(", ") || "no problems";
  }
}
