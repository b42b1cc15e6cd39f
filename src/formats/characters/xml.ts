// What the readers of CBF and PFC share. Neither has a DTD, and a scan of tags also reads a file cut short.
import { say } from "../../base/particulars.ts";
import { LIMITS, tooLong } from "../limits.ts";
import type { TextReader } from "../replay/draft.ts";

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

export function expandEntities(text: string): string {
  return text.replace(
    /&(?:(lt|gt|amp|quot|apos)|#(x[\da-fA-F]{1,5}|\d{1,6}));/g,
    (_, name: string, code: string) => (name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`))),
  );
}

/** Gathers a document, and reads it when it is whole. */
export function xmlReader(read: (xml: string) => void): TextReader {
  let xml = "";
  return {
    write(text) {
      xml += text;
      if (xml.length > LIMITS.characters) throw tooLong(say("part/file"));
    },
    end: () => read(xml),
  };
}
