/** Finds lines and columns in a text that is consumed from the front. */
export class Locator {
  line = 1;
  column = 1;

  /** Moves past `text.slice(from, to)`. */
  pass(text: string, from: number, to: number): void {
    for (let i = from; i < to; i++) {
      if (text.charCodeAt(i) === 10) {
        this.line++;
        this.column = 1;
      } else {
        this.column++;
      }
    }
  }

  get place(): { line: number; column: number } {
    return { line: this.line, column: this.column };
  }
}
