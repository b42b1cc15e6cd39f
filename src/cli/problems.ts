import type { Problem } from "../formats/types.ts";
import { problemLine } from "./reading.ts";

/** Prints a file's problems on standard error. An error among them makes the exit status 1. */
export function reportProblems(problems: readonly Problem[], file?: string): void {
  for (const problem of problems) {
    process.stderr.write(problemLine(problem, file));
    if (problem.severity === "error") process.exitCode = 1;
  }
}
