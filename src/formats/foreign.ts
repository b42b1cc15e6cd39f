// What people open by mistake, and the Xiangqi formats that Qiju does not read. Each is refused by its name.
import { type Said, say } from "../base/particulars.ts";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: signatures are made of them
/** Patterns for a file's first bytes, each taken as one character. */
const SIGNATURES: readonly [RegExp, Said][] = [
  [/^(?:\xd0\xcf\x11\xe0|\{\\rtf|PK\x03\x04.{26}\[Content_Types\])/s, say("unknown-format/document")],
  [/^(?:PK\p{Cc}{2}|Rar!\p{Cc}|7z\xbc\xaf|\x1f\x8b)/u, say("unknown-format/archive")],
  [
    /^(?:\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(?:hei|mif|avi)|data:image\/)/s,
    say("unknown-format/picture"),
  ],
  [/^(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*){0,4}<svg\b/, say("unknown-format/picture")],
  [/^%PDF-/, say("unknown-format/pdf")],
  [/^SQLite format 3\0/, say("unknown-format/book", { format: "SQLite (.obk, .xqb, .pfBook)" })],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** The refusal for a file that begins so, if it has a known signature. */
export function foreignSignature(head: Uint8Array | string): Said | undefined {
  const start = typeof head === "string" ? head.slice(0, 512) : String.fromCharCode(...head.subarray(0, 512));
  return SIGNATURES.find(([pattern]) => pattern.test(start))?.[1];
}

/** The refusal for a file of this name. These formats have no signature of their own. */
export function foreignName(name: string): Said | undefined {
  const [format, site] = /\.(?:(che|mxq|ccm|chn|xqi|xgf)|obk|xqb|pfbook)$/i.exec(name) ?? [];
  return format === undefined ? undefined : say(`unknown-format/${site ? "site" : "book"}`, { format });
}

/** Whether the decoded beginning of a file is no text. */
export function isBinary(head: string): boolean {
  const sample = head.slice(0, 4096);
  // Some programs pad a text file with zeros.
  let end = sample.length;
  while (end > 0 && sample[end - 1] === "\0") end--;
  const body = sample.slice(0, end);
  const controls = body.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return (body === "" && sample !== "") || controls > 4 + body.length / 25;
}
