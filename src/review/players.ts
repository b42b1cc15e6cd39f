import { MATE_PATTERNS, type MotifName, TACTICS } from "../motifs/types.ts";
import { parsePlayer, playerName } from "../openings/names.ts";
import { COLORS } from "../rules/codes.ts";
import type { Color } from "../rules/types.ts";
import type { Judgement, Review } from "./types.ts";

/** The tactics and named mates; a weakness is not something that a player fails to see. */
const IDEAS = new Set<MotifName>([...TACTICS, ...MATE_PATTERNS]);

export interface MotifCount {
  name: MotifName;
  /** Bad moves that passed it up, and bad moves that let the opponent have it. */
  missed: number;
  allowed: number;
}

/** One player over many reviewed games. */
export interface PlayerSummary {
  /** Empty for the games that name nobody, which are counted by `color`. */
  name: string;
  color?: Color;
  games: number;
  moves: number;
  /** The mean of the games' accuracies, each weighted by the player's moves in it. */
  accuracy: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
  /** The commonest first. */
  motifs: MotifCount[];
}

export const timesOverlooked = ({ missed, allowed }: MotifCount): number => missed + allowed;

function countMotifs(counts: MotifCount[], { reason, motifs = [] }: Judgement): void {
  if (!reason) return;
  for (const name of new Set(motifs.map(({ name }) => name).filter((name) => IDEAS.has(name)))) {
    let count = counts.find((each) => each.name === name);
    if (!count) {
      count = { name, missed: 0, allowed: 0 };
      counts.push(count);
    }
    count[reason.kind === "missed-mate" || reason.kind === "missed-piece" ? "missed" : "allowed"]++;
  }
}

/** Adds reviews up by player. Spellings that differ in script, accents, case or team are one player. */
export class PlayerTable {
  /** Here `accuracy` is still the sum over all moves. */
  private readonly totals = new Map<string, PlayerSummary>();

  add(tags: Readonly<Record<string, string>>, review: Review): void {
    for (const color of COLORS) {
      const { accuracy, inaccuracies, mistakes, blunders } = review[color];
      if (accuracy === undefined) continue;
      const own = review.judgements.filter((judgement) => judgement.color === color);
      const total = this.totalOf(tags[color === "red" ? "Red" : "Black"] ?? "", color);
      total.games++;
      total.moves += own.length;
      total.accuracy += accuracy * own.length;
      total.inaccuracies += inaccuracies;
      total.mistakes += mistakes;
      total.blunders += blunders;
      for (const judgement of own) countMotifs(total.motifs, judgement);
    }
  }

  /** Those with the most games first, and among them the most accurate. */
  rows(): PlayerSummary[] {
    return Array.from(this.totals.values(), (total) => ({
      ...total,
      accuracy: Math.round((10 * total.accuracy) / total.moves) / 10,
      motifs: total.motifs
        .map((count) => ({ ...count }))
        .sort((a, b) => timesOverlooked(b) - timesOverlooked(a)),
    })).sort((a, b) => b.games - a.games || b.accuracy - a.accuracy);
  }

  private totalOf(tag: string, color: Color): PlayerSummary {
    const name = playerName(tag);
    // No name's key holds a space.
    const key = name ? parsePlayer(tag).key : ` ${color}`;
    const counts = { games: 0, moves: 0, accuracy: 0, inaccuracies: 0, mistakes: 0, blunders: 0 };
    const total = this.totals.get(key) ?? { name, ...(!name && { color }), ...counts, motifs: [] };
    this.totals.set(key, total);
    return total;
  }
}
