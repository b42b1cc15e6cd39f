import { checkChoice, InputError, refusal } from "../base/errors.ts";
import { say } from "../base/particulars.ts";
import { ENCODINGS } from "./characters/charset.ts";
import { DetectingDecoder, isPlainlyUtf8, joinBytes } from "./characters/encoding.ts";
import { type BinaryFormat, findBinaryFormat, openText, type TextFormat } from "./detect.ts";
import { foreignName, foreignSignature, isBinary } from "./foreign.ts";
import { LIMITS, tooLarge } from "./limits.ts";
import { caught, error, warning } from "./problems.ts";
import { Draft, type Finding } from "./replay/draft.ts";
import { Lookahead } from "./replay/lookahead.ts";
import { replay } from "./replay/replay.ts";
import type { Encoding, ReadFormat, ReadItem, ReadOptions, RepairChooser } from "./types.ts";

/** How much is seen before the format is chosen: a web page may have much above its game. */
const HEAD_BYTES = 262_144;
/** Text is read in steps of this size, so that few games wait in memory. */
const STEP = 32_768;

/** Reads one file, which arrives in chunks of any size or as one string. */
export class GameReader {
  /** Set when the rest of the file is refused. */
  stopped = false;
  private readonly given: Encoding | undefined;
  private readonly name: string;
  private readonly choose: RepairChooser | undefined;
  private readonly ahead = new Lookahead();
  private readonly findings: Finding[] = [];
  private held: Uint8Array[] = [];
  private size = 0;
  private binary: BinaryFormat | undefined;
  private decoder: DetectingDecoder | undefined;
  private text: TextFormat | undefined;
  private afterReturn = false;
  /** The line that the text has reached. Undefined once a bad byte has been reported. */
  private line: number | undefined = 1;
  private games = 0;
  private faults = 0;

  /** Throws an `InputError` for an unknown encoding. */
  constructor({ encoding, repair, name = "" }: ReadOptions) {
    if (encoding !== undefined) checkChoice("encoding", encoding, ENCODINGS);
    this.given = encoding;
    this.name = name;
    this.choose = repair === true ? (problem) => problem.repairs?.[0] : repair || undefined;
  }

  get format(): ReadFormat | undefined {
    return this.binary?.format ?? (this.games > 0 ? this.text?.format() : undefined);
  }

  get encoding(): Encoding | undefined {
    return this.format && this.decoder?.encoding;
  }

  /** Reads a file that is at hand whole. */
  *whole(given: Uint8Array | ArrayBuffer | string): Generator<ReadItem> {
    const input = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
    if (input.length > LIMITS.fileBytes) {
      yield this.refuse(tooLarge(say("part/file"), LIMITS.fileBytes));
      return;
    }
    yield* this.guarded(typeof input === "string" ? this.readString(input) : this.readChunk(input));
    yield* this.end();
  }

  /** The chunk must not be changed afterwards. */
  write(chunk: Uint8Array): Generator<ReadItem> {
    return this.guarded(this.readChunk(chunk));
  }

  *end(): Generator<ReadItem> {
    if (!this.stopped) yield* this.guarded(this.readRest());
    if (this.games > 0 || this.faults > 0) return;
    yield { problems: [error(say(this.size === 0 ? "no-games/empty" : "no-games"))] };
  }

  private refuse(thrown: unknown): ReadItem {
    this.stopped = true;
    this.faults++;
    return { problems: [caught(thrown)] };
  }

  /** Runs a step of reading. At a limit, the games that are complete are still given. */
  private *guarded(steps: Generator<ReadItem>): Generator<ReadItem> {
    try {
      yield* steps;
    } catch (thrown) {
      const refusal = this.refuse(thrown);
      this.text?.reader.abort?.();
      yield* this.check(this.findings.splice(0));
      yield refusal;
    }
  }

  private *check(findings: Iterable<Finding>): Generator<ReadItem> {
    for (const finding of findings) {
      const item =
        finding instanceof Draft
          ? replay(finding, this.games + 1, this.ahead, this.choose)
          : { problems: [finding] };
      if (item.game) this.games++;
      else if (item.problems.some(({ severity }) => severity === "error")) this.faults++;
      yield item;
    }
  }

  /** Extensions lie, so a name counts only where the content is no game. */
  private refuseForeign(head: Uint8Array | string): void {
    const named = foreignName(this.name);
    const isGame = ({ game, problems }: ReadItem): boolean =>
      game !== undefined && (game.moves.length > 0 || problems.length === 0);
    const said = named && ![...new GameReader({}).whole(head)].some(isGame) ? named : foreignSignature(head);
    if (said) throw new InputError(said.code, said.message, said.particulars);
  }

  private *readString(text: string): Generator<ReadItem> {
    this.size = text.length;
    this.line = undefined;
    this.refuseForeign(text.slice(0, HEAD_BYTES));
    yield* this.readText(text);
  }

  private *readChunk(chunk: Uint8Array): Generator<ReadItem> {
    this.size += chunk.length;
    const limit = this.binary ? LIMITS.fileBytes : LIMITS.streamBytes;
    if (this.size > limit) throw tooLarge(say("part/file"), limit);
    if (this.decoder) {
      yield* this.decode(this.decoder, chunk);
      return;
    }
    this.held.push(chunk);
    if (!this.binary && this.size >= HEAD_BYTES) yield* this.begin(false);
  }

  private *begin(complete: boolean): Generator<ReadItem> {
    const bytes = this.held.length === 1 ? this.held[0] : joinBytes(this.held);
    const head = bytes.subarray(0, HEAD_BYTES);
    this.binary = findBinaryFormat(head);
    if (this.binary) return;
    this.held = [];
    this.refuseForeign(head);
    if (this.given && this.given !== "utf-8" && isPlainlyUtf8(head)) {
      this.findings.push(warning(say("encoding/asked", { encoding: this.given })));
    }
    this.decoder = new DetectingDecoder(head, this.given);
    yield* this.readText(this.decoder.write(head) + (complete ? this.decoder.end() : ""));
    yield* this.decode(this.decoder, bytes.subarray(HEAD_BYTES));
  }

  private *decode(decoder: DetectingDecoder, bytes: Uint8Array): Generator<ReadItem> {
    for (let at = 0; at < bytes.length; at += STEP)
      yield* this.readText(decoder.write(bytes.subarray(at, at + STEP)));
  }

  private *readText(decoded: string): Generator<ReadItem> {
    const piece = this.text ? decoded : decoded.replace(/^\ufeff+/, "");
    if (piece === "") return;
    const text = (this.afterReturn && piece[0] === "\n" ? piece.slice(1) : piece).replace(/\r\n?/g, "\n");
    this.afterReturn = piece.endsWith("\r");
    if (!this.text) {
      if (isBinary(text)) throw refusal("unknown-format/binary");
      this.text = openText(text.slice(0, HEAD_BYTES), (finding) => this.findings.push(finding));
    }
    this.findBadBytes(text);
    for (let at = 0; at < text.length; at += STEP) {
      this.text.reader.write(text.slice(at, at + STEP));
      yield* this.check(this.findings.splice(0));
    }
  }

  private findBadBytes(text: string): void {
    if (this.line === undefined) return;
    const bad = text.indexOf("\ufffd");
    const end = bad < 0 ? text.length : bad;
    for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) this.line++;
    if (bad < 0) return;
    const said = say("encoding", { encoding: String(this.decoder?.encoding) });
    this.findings.push(warning(said, { line: this.line }));
    this.line = undefined;
  }

  private *readRest(): Generator<ReadItem> {
    if (this.held.length > 0 && !this.binary) yield* this.begin(true);
    else if (this.decoder) yield* this.readText(this.decoder.end());
    if (this.binary) {
      const bytes = this.held.length === 1 ? this.held[0] : joinBytes(this.held);
      this.held = [];
      yield* this.check(this.binary.read(bytes, this.given));
    }
    this.text?.reader.end();
    yield* this.check(this.findings.splice(0));
  }
}
