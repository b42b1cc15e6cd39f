/** A fault in what the caller supplied. `code` is stable; the message is English prose for people. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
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
