import * as v from "valibot";
import { InputError } from "../../base/errors.ts";

/** What the machine that runs a job provides. A job is only data: it never names a file or a command. */
export interface JobContext {
  /** The network's bytes: the same array for every job of a thread. */
  readonly network: Uint8Array;
  /** The file that it came from, unless it is the shipped one. */
  readonly networkPath?: string;
  /** The commands that a job may ask for, by name; "any" where the jobs are the user's own. */
  readonly offeredEngines: Readonly<Record<string, string>> | "any";
}

/** The command of the engine that a job asks for. Throws an `InputError` unless this machine offers it. */
export function commandOf(engine: string, { offeredEngines }: JobContext): string {
  if (offeredEngines === "any") return engine;
  if (Object.hasOwn(offeredEngines, engine)) return offeredEngines[engine];
  const names = Object.keys(offeredEngines).join(", ");
  throw new InputError(
    "match.engine",
    `the worker offers only ${names}: start it with --engine NAME=COMMAND`,
  );
}

/** One sort of work. Inputs and results must survive `JSON.stringify`. */
export interface JobKind<Input = unknown, Result = unknown> {
  readonly name: string;
  /** Checked where the job runs. Bound every size here, as a job may come from another machine. */
  readonly input: v.GenericSchema<unknown, Input>;
  /** Checked on whatever comes back from a thread, a queue or a checkpoint. */
  readonly result: v.GenericSchema<unknown, Result>;
  /** Whether the result depends on the network, so that a run with another one must not resume this one. */
  readonly usesNetwork?: boolean;
  run(input: Input, context: JobContext): Result | Promise<Result>;
}

/** A schema for a whole number within bounds. */
export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Throws an `InputError` that names `what` and the first field at fault. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  const fault = `${field ? `${field}: ` : ""}${issue.message}`.slice(0, 200);
  throw new InputError("job.invalid", `${what} is not valid (${fault})`);
}
