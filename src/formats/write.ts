import { checkChoice } from "../base/errors.ts";
import type { Said } from "../base/particulars.ts";
import { say } from "../base/particulars.ts";
import type { GameRecord } from "../game/record.ts";
import type { Notation } from "../notation/move-name.ts";
import { NOTATIONS } from "../notation/move-name.ts";
import { ENCODINGS, encode, restrictTo } from "./characters/charset.ts";
import { joinBytes } from "./characters/encoding.ts";
import { safeJson } from "./characters/escape.ts";
import { formatDhtmlxq } from "./dhtmlxq/writer.ts";
import { notate } from "./notate.ts";
import { formatPgn } from "./pgn/writer.ts";
import { error, note, warning } from "./problems.ts";
import { formatText } from "./text/writer.ts";
import type { Encoding, Problem, WriteFormat, WriteOptions, WriteResult } from "./types.ts";
import { formatXqf } from "./xqf/writer.ts";

export const FILE_EXTENSIONS: Readonly<Record<WriteFormat, string>> = Object.freeze({
  pgn: "pgn",
  xqf: "xqf",
  dhtmlxq: "ubb",
  text: "txt",
  json: "json",
});

/** Writes a file a game at a time: the results of each `write`, and then of `end`, are its parts in order. */
export class GameWriter {
  private readonly format: WriteFormat;
  private readonly notation: Notation;
  private readonly encoding: Encoding;
  private games = 0;

  /** Throws an `InputError` for an unknown format, notation or encoding. */
  constructor({ format, notation = "chinese", encoding = "utf-8" }: WriteOptions) {
    checkChoice("format", format, Object.keys(FILE_EXTENSIONS));
    checkChoice("notation", notation, NOTATIONS);
    checkChoice("encoding", encoding, ENCODINGS);
    this.format = format;
    // Big5 has no simplified characters.
    this.notation = encoding === "big5" && notation === "chinese" ? "traditional" : notation;
    this.encoding = format === "json" ? "utf-8" : encoding;
  }

  /** Throws an `InputError` if the game has a malformed FEN or an illegal move. */
  write(game: GameRecord): WriteResult {
    const { format, notation } = this;
    const first = ++this.games === 1;
    if (format === "pgn" || format === "text") {
      return this.encoded((first ? "" : "\n") + (format === "pgn" ? formatPgn : formatText)(game, notation));
    }
    notate(game, "iccs");
    if (format === "dhtmlxq") return this.encoded((first ? "" : "\n") + formatDhtmlxq(game));
    if (format === "json") return this.encoded(`${first ? '{"games":[' : ","}\n${safeJson(game)}`);
    const leftOut: Said[] = [];
    const bytes = first ? formatXqf(game, leftOut) : new Uint8Array(0);
    const problems = leftOut.map((said) => ({ ...warning(said), game: 1 }));
    return { bytes, problems };
  }

  /** JSON lists the problems that were met in reading its games; the other formats ignore them. */
  end(readProblems: readonly Problem[] = []): WriteResult {
    if (this.format === "json") {
      const list = readProblems.map((problem) => `\n${safeJson(problem)}`).join(",");
      return this.encoded(
        `${this.games === 0 ? '{"games":[' : ""}\n],"problems":[${list}${list && "\n"}]}\n`,
      );
    }
    if (this.format !== "xqf") return this.encoded("");
    const said = say("left-out/games", { count: this.games - 1 });
    return { bytes: new Uint8Array(0), problems: this.games > 1 ? [error(said)] : [] };
  }

  private encoded(whole: string): WriteResult {
    const { encoding } = this;
    const fitting = restrictTo(whole, encoding);
    const said = say("left-out/characters", { encoding });
    const problems = fitting === whole ? [] : [{ ...note(said), game: this.games }];
    // The programs that need another encoding are Windows programs, and need its line ends too.
    const text = encoding === "utf-8" ? fitting : fitting.replaceAll("\n", "\r\n");
    const mark = encoding.startsWith("utf-16") && this.games === 1 && text !== "" ? "\ufeff" : "";
    return { bytes: encode(mark + text, encoding), text, problems };
  }
}

/**
 * Writes games as one file, and lists what the format could not hold. Throws an `InputError` for an unknown
 * option, a malformed FEN or an illegal move.
 */
export function writeGames(games: Iterable<GameRecord>, options: WriteOptions): WriteResult {
  const writer = new GameWriter(options);
  const parts = Array.from(games, (game) => writer.write(game));
  parts.push(writer.end());
  return {
    bytes: joinBytes(parts.map(({ bytes }) => bytes)),
    ...(options.format !== "xqf" && { text: parts.map(({ text }) => text).join("") }),
    problems: parts.flatMap(({ problems }) => problems),
  };
}
