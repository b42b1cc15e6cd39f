import { type Filling, type Particulars, type Phrase, say } from "./particulars.ts";

/** A fault in what the caller supplied. `code` is stable; the message is English prose for people. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly code: string;
  /** The message as data, for wording it in another language. */
  readonly particulars?: Particulars;

  constructor(code: string, message: string, particulars?: Particulars) {
    super(message);
    this.code = code;
    this.particulars = particulars;
  }
}

/** The `InputError` that a phrase describes. */
export function refusal<P extends Phrase>(phrase: P, ...filling: Filling<P>): InputError {
  const { code, message, particulars } = say(phrase, ...filling);
  return new InputError(code, message, particulars);
}

/** Runs `work`, and puts `place` before the message of an `InputError` that it throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${place}: ${error.message}`) : error;
  }
}

/** Throws an `InputError`, whose code is `what`, unless the value is among the choices. */
export function checkChoice(what: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new InputError(what, `the ${what} "${value}" is not one of ${choices.join(", ")}`);
}
