// The relay's games on disk. Each is a file of JSON lines: who plays on what terms, and then each deed.
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
} from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import {
  colorSchema,
  type Deed,
  deedSchema,
  nameSchema,
  termsSchema,
  tokenSchema,
} from "../../remote/messages.ts";
import { dataFolder } from "../data-folder.ts";
import { fileError, writeWhole } from "../files.ts";

const seat = v.object({ token: tokenSchema, name: nameSchema });
const headingSchema = v.object({
  version: v.literal(1),
  round: v.number(),
  terms: termsSchema,
  seats: v.partial(v.object({ red: seat, black: seat })),
  /** Gives the free seat, until that is taken. */
  invitation: v.optional(v.object({ token: tokenSchema, color: colorSchema })),
});
export type Heading = v.InferOutput<typeof headingSchema>;

export function defaultRelayFolder(): string {
  return process.env.QIJU_RELAY || dataFolder("relay");
}

/** The folder is made, for its owner's eyes alone, with the first game. */
export class Journals {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  pathOf(game: string): string {
    return join(this.folder, `${game}.jsonl`);
  }

  /** Throws if the file is damaged. A last line that a crash cut short was never confirmed, and is dropped. */
  read(game: string): { heading: Heading; deeds: Deed[] } | undefined {
    const path = this.pathOf(game);
    if (!statSync(path, { throwIfNoEntry: false })) return undefined;
    const bytes = readFileSync(path);
    const end = bytes.lastIndexOf("\n") + 1;
    const lines = bytes.toString("utf8", 0, end).trim().split("\n");
    const [heading, ...deeds]: unknown[] = lines.map((line) => JSON.parse(line));
    const read = { heading: v.parse(headingSchema, heading), deeds: v.parse(v.array(deedSchema), deeds) };
    if (end < bytes.length) truncateSync(path, end);
    return read;
  }

  /** Starts the file afresh. */
  begin(game: string, heading: Heading): void {
    this.writing(this.folder, () => mkdirSync(this.folder, { recursive: true, mode: 0o700 }));
    writeWhole(this.pathOf(game), `${JSON.stringify(heading)}\n`);
  }

  /** On return the system has the line, so that it outlives this process. */
  append(game: string, deed: Deed): void {
    const path = this.pathOf(game);
    this.writing(path, () => appendFileSync(path, `${JSON.stringify(deed)}\n`));
  }

  /** When each game last changed, the oldest first. */
  list(): Map<string, number> {
    const names = statSync(this.folder, { throwIfNoEntry: false }) ? readdirSync(this.folder) : [];
    const games = names.flatMap((name) => /^([0-9a-f]{32})\.jsonl$/.exec(name)?.[1] ?? []);
    const changed = games.map((game) => [game, statSync(this.pathOf(game)).mtimeMs] as const);
    return new Map(changed.sort((a, b) => a[1] - b[1]));
  }

  remove(game: string): void {
    rmSync(this.pathOf(game), { force: true });
  }

  private writing(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      throw fileError("write", path, error);
    }
  }
}
