import { JsonReader } from "../json/reader.ts";
import type { Finding, TextReader } from "../replay/draft.ts";

const OPENING = /<qiju-board\b[^<>]*><script type="application\/json">(?=\{"games":\[)/;

/** A reader for the games in a page that Qiju wrote, or `undefined` if the text is no such page. */
export function pageReader(head: string, found: (finding: Finding) => void): TextReader | undefined {
  const opening = /^\s*</.test(head) && OPENING.exec(head.slice(0, 8192));
  if (!opening) return undefined;
  let start = opening.index + opening[0].length;
  let ended = false;
  const json = new JsonReader(head, found, start);
  return {
    write(text) {
      if (ended) return;
      const end = text.indexOf("<", start);
      ended = end >= 0;
      json.write(ended ? text.slice(0, end) : text);
      start = 0;
    },
    end: () => json.end(),
  };
}
