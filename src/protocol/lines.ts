/** Far more than the longest game takes. */
export const MAX_LINE_LENGTH = 100_000;

/** Cuts a stream of text into lines. Of a line over the limit it keeps one character too many, and no more. */
export class LineSplitter {
  private partial = "";

  push(chunk: string): string[] {
    const lines = (this.partial + chunk).split(/[\r\n]/).map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    this.partial = lines.pop() ?? "";
    return lines.filter(Boolean);
  }
}
