import { InputError } from "../base/errors.ts";

/** Text that cannot be read. `offset` counts characters from the start of that text. */
export class ParseError extends InputError {
  override readonly name: string = "ParseError";
  readonly offset: number;

  constructor(code: string, message: string, offset = 0) {
    super(code, message);
    this.offset = offset;
  }
}
