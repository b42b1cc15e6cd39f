import { describeScore, MATE } from "../engine/score.ts";
import type { Score, SearchInfo } from "../engine/types.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { CP_PER_UCCI_POINT, parseWireMove, type RankNumbers, UCCI_MATE } from "./dialect.ts";

/** A UCCI score this close to `UCCI_MATE` counts the plies to a mate. */
const UCCI_MATE_PLIES = 100;

function parseScore(unit: string | undefined, value: number, ucciPoints: boolean): Score {
  if (unit === "mate ") return { cp: value > 0 ? MATE + 1 - 2 * value : -MATE - 2 * value, mate: value };
  if (unit || !ucciPoints) return { cp: value };
  const plies = Math.max(0, UCCI_MATE - Math.abs(value));
  if (plies < UCCI_MATE_PLIES) return describeScore(Math.sign(value) * (MATE - plies));
  return { cp: value * CP_PER_UCCI_POINT };
}

/** What another engine has said of one search, gathered from its `info` lines. */
export class Reports {
  private readonly position: Position;
  private readonly style: { ranks: RankNumbers; ucciPoints: boolean; multiPv: number };
  private readonly counts = { depth: 0, seldepth: 0, nodes: 0, hashfull: 0 };
  private readonly lines: { score: Score; words: string[] }[] = [];
  private readonly startMs = performance.now();

  constructor(position: Position, style: Reports["style"]) {
    this.position = position;
    this.style = style;
  }

  /** Takes any line, and says whether it gave a score. */
  note(line: string): boolean {
    if (!/^info (?!string|message)/.test(line)) return false;
    const [head, pv] = line.split(" pv ");
    const field = (name: string): number => Number(new RegExp(` ${name} (\\d{1,15})\\b`).exec(head)?.[1]);
    const index = (field("multipv") || 1) - 1;
    if (index >= this.style.multiPv || index > this.lines.length) return false;
    for (const name of ["depth", "seldepth", "nodes", "hashfull"] as const)
      this.counts[name] = field(name) || this.counts[name];
    const [, unit, digits] = / score (cp |mate )?(-?\d{1,9})\b/.exec(head) ?? [];
    if (digits === undefined) return false;
    const words = pv?.trim().split(/\s+/) ?? this.lines[index]?.words ?? [];
    this.lines[index] = { score: parseScore(unit, Number(digits), this.style.ucciPoints), words };
    return true;
  }

  info(): SearchInfo {
    const { depth, seldepth, nodes, hashfull } = this.counts;
    const lines = this.lines.map(({ score, words }) => ({ score, moves: this.legalPart(words) }));
    const timeMs = performance.now() - this.startMs;
    const move = lines.at(0)?.moves.at(0);
    return { depth, selectiveDepth: seldepth || depth, nodes, timeMs, hashFull: hashfull, lines, move };
  }

  /** The moves up to the first word that is not a legal one. Whoever shows a line relies on playing it. */
  legalPart(words: readonly string[]): Move[] {
    const moves: Move[] = [];
    let { position } = this;
    for (const word of words) {
      const move = parseWireMove(word, this.style.ranks);
      if (!move || !position.isLegal(move)) break;
      moves.push(move);
      position = position.play(move);
    }
    return moves;
  }
}
