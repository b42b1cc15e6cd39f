import { InputError } from "../base/errors.ts";
import type { Particulars, Said } from "../base/particulars.ts";

/** Text that cannot be read. `offset` counts characters from the start of that text. */
export class ParseError extends InputError {
  override readonly name: string = "ParseError";
  readonly offset: number;

  constructor(code: string, message: string, offset = 0, particulars?: Particulars) {
    super(code, message, particulars);
    this.offset = offset;
  }
}

export function unreadable({ code, message, particulars }: Said, offset?: number): ParseError {
  return new ParseError(code, message, offset, particulars);
}
