import type { Encoding } from "../types.ts";
import { createDecoder, type Decoder } from "./charset.ts";

/** How much of the text, from its first byte outside ASCII, decides between UTF-8, GB18030 and Big5. */
const SAMPLE_BYTES = 32_768;

const MOVE_CHARACTERS = /[进進退平车車马馬炮]/g;
/** For files without moves: the words of the game, common surnames and common words, in both scripts. */
const COMMON_CHARACTERS = new RegExp(
  "[红紅黑棋局胜勝负負和先第象相士仕兵卒将將帅帥杀殺残殘谱譜赛賽杯盃全国國年月日队隊中大方着著法变變" +
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫胡林何许許吕呂柳郑鄭洪蒋蔣谢謝于华華荣榮文明" +
    "北京上海广廣东東江湖南河台臺湾灣香港的是不了有在人个個一二三四五六七八九十，。：]",
  "g",
);
const UNLIKELY_CHARACTERS = /[^\P{Cc}\t\n\r]|[\ufffd\p{Co}\p{Cs}]/gu;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function plausibility(text: string): number {
  const familiar = 4 * count(text, MOVE_CHARACTERS) + 2 * count(text, COMMON_CHARACTERS);
  return familiar + count(text, /[\n -~]/g) - 2 * count(text, UNLIKELY_CHARACTERS);
}

function likeliest(sample: Uint8Array, candidates: Encoding[]): Encoding {
  const scores = candidates.map((encoding) => plausibility(createDecoder(encoding).write(sample)));
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** The encoding that the first bytes prove: by a BOM, or by the zero bytes of UTF-16. */
function markedEncoding(head: Uint8Array): Encoding | undefined {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return "utf-8";
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  // Some programs pad a text file with zeros.
  const sample = head.subarray(0, Math.min(SAMPLE_BYTES, head.findLastIndex((byte) => byte !== 0) + 1));
  if (!sample.includes(0)) return undefined;
  const encoding = likeliest(sample, ["utf-8", "gb18030", "big5", "utf-16le", "utf-16be"]);
  const isText = encoding.startsWith("utf-16") && plausibility(createDecoder(encoding).write(sample)) > 0;
  return isText ? encoding : undefined;
}

/** The sample may end inside a character. */
function isUtf8(sample: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(sample, { stream: true });
    return true;
  } catch {
    return false;
  }
}

function guessEncoding(sample: Uint8Array): Encoding {
  if (isUtf8(sample)) return "utf-8";
  const text = createDecoder("utf-8").write(sample);
  // A few damaged bytes do not turn UTF-8 into something else; GBK read as UTF-8 is mostly damage.
  if (count(text, /\ufffd/g) * 4 <= count(text, /\P{ASCII}/gu)) return "utf-8";
  return likeliest(sample, ["gb18030", "big5", "utf-8"]);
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
    const text = new TextDecoder().decode(bytes.subarray(0, ascii));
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
  return isUtf8(head) && count(createDecoder("utf-8").write(head), MOVE_CHARACTERS) > 0;
}
