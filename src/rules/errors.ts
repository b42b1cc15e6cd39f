/** A fault in what the caller supplied. `code` is stable; the message is English prose for people. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
