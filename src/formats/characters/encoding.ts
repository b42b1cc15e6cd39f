import { analyse } from "chardet";
import type { Encoding } from "../types.ts";
import { createDecoder, type Decoder, decode } from "./charset.ts";

/** How much of the text, from its first byte outside ASCII, decides its encoding. */
const SAMPLE_BYTES = 32_768;
/** chardet tries every alphabet, so that more would double the time of an archive of small files. */
const CHARDET_BYTES = 256;

/** The words of the game, and the names and places of its players, in both scripts. */
const GAME_CHARACTERS = new RegExp(
  "[进進退平车車马馬炮红紅黑棋局胜勝负負和先第象相士仕兵卒将將帅帥杀殺残殘谱譜赛賽杯盃全国國年月日队隊中大方着著法变變" +
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫胡林何许許吕呂柳郑鄭洪蒋蔣谢謝于华華荣榮文明" +
    "北京上海广廣东東江湖南河台臺湾灣香港一二三四五六七八九十]",
  "g",
);
const DAMAGE = /[^\P{Cc}\s]|[\ufffd\p{Co}\p{Cs}]/gu;
/** What each of these characters adds to chardet's confidence, which runs to 100, or takes from it. */
const WEIGHT = 10;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const likeness = (text: string): number => count(text, GAME_CHARACTERS) - count(text, DAMAGE);

/** chardet knows prose. A line of moves or two names are too little for it, so their characters count too. */
function guessEncoding(sample: Uint8Array): Encoding {
  const text = decode(sample, "utf-8");
  // A few damaged bytes do not turn UTF-8 into something else.
  if (count(text, /\ufffd/g) * 4 <= count(text, /\P{ASCII}/gu)) return "utf-8";
  const guesses = analyse(sample.subarray(0, CHARDET_BYTES));
  const candidates = ["gb18030", "big5", "utf-8"] as const;
  const scores = candidates.map((encoding) => {
    const confidence = guesses.find(({ name }) => name.toLowerCase() === encoding)?.confidence ?? 0;
    return confidence + WEIGHT * likeness(decode(sample, encoding));
  });
  return candidates[scores.indexOf(Math.max(...scores))];
}

const UNICODE = ["utf-8", "utf-16le", "utf-16be"] as const;

export function encodingOfBom(head: Uint8Array): Encoding | undefined {
  return UNICODE.find((encoding) => decode(head.subarray(0, 3), encoding)[0] === "\ufeff");
}

/** The encoding that the first bytes prove: by a BOM, or by the zeros of UTF-16, which chardet overlooks. */
function markedEncoding(head: Uint8Array): Encoding | undefined {
  const marked = encodingOfBom(head);
  // Some programs pad a text file with zeros.
  const sample = head.subarray(0, Math.min(SAMPLE_BYTES, head.findLastIndex((byte) => byte !== 0) + 1));
  if (marked || !sample.includes(0)) return marked;
  const scores = UNICODE.map((encoding) => {
    const text = createDecoder(encoding).write(sample);
    return count(text, /[\n -~]/g) + 2 * likeness(text);
  });
  const best = scores.indexOf(Math.max(0, ...scores));
  return best > 0 ? UNICODE[best] : undefined;
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Decodes a stream of unknown encoding. ASCII passes through; the choice waits for the first other byte. */
export class DetectingDecoder implements Decoder {
  encoding: Encoding = "utf-8";
  private decoder: Decoder | undefined;
  private held: Uint8Array = new Uint8Array(0);

  constructor(head: Uint8Array, given?: Encoding) {
    const known = given ?? markedEncoding(head);
    if (known) this.choose(known);
  }

  write(bytes: Uint8Array): string {
    if (this.decoder) return this.decoder.write(bytes);
    let ascii = 0;
    if (this.held.length === 0) while (ascii < bytes.length && bytes[ascii] < 128) ascii++;
    this.held = joinBytes([this.held, bytes.subarray(ascii)]);
    const text = decode(bytes.subarray(0, ascii), "utf-8");
    return this.held.length < SAMPLE_BYTES ? text : text + this.release();
  }

  end(): string {
    return (this.decoder ? "" : this.release()) + (this.decoder?.end() ?? "");
  }

  private choose(encoding: Encoding): Decoder {
    this.encoding = encoding;
    this.decoder = createDecoder(encoding);
    return this.decoder;
  }

  private release(): string {
    return this.choose(guessEncoding(this.held.subarray(0, SAMPLE_BYTES))).write(this.held);
  }
}

/** The text of a whole file, whatever its encoding. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new DetectingDecoder(bytes);
  return decoder.write(bytes) + decoder.end();
}

/** Whether the bytes hold Chinese that is plainly UTF-8, whatever the user has said. */
export function isPlainlyUtf8(head: Uint8Array): boolean {
  return /[进進退平车車马馬炮]/.test(decode(head, "utf-8")) && guessEncoding(head) === "utf-8";
}
