// What was played in one position, counted from a stream of games.
import type { GameRecord } from "../game/record.ts";
import { parseFen } from "../notation/fen.ts";
import { encodeMove, mirrorMove, NO_MOVE } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import type { Color } from "../rules/types.ts";
import { lineKey, mergeGames, SeenGames } from "./identity.ts";
import { type LineStart, lineStart, PositionFinder } from "./lines.ts";
import { parseSpelling, type Spelling, spellingsOf } from "./spellings.ts";
import { MoveTally, type PlayedMove, type Score, sortableDate } from "./tally.ts";

export interface ExplorerFilter {
  player?: string;
  /** The side that `player` had. */
  side?: Color;
}

/** A game that reached the position, with what all its records say of it. */
interface Visit {
  move: number;
  tags: Record<string, string>;
  red: Spelling[];
  black: Spelling[];
}

/**
 * Transpositions and mirror images count together. A game counts once, however many records it has, with the
 * move that followed when its main line first reached the position.
 */
export class Explorer {
  private readonly finder: PositionFinder;
  private readonly seen = new SeenGames<Visit>();
  private readonly visits: Visit[] = [];
  private readonly spellings = new Map<string, Spelling>();
  /** Game after game has the same start. */
  private start: (LineStart & { fen: string }) | undefined;

  constructor(position: Position) {
    this.finder = new PositionFinder(position.toBoard());
  }

  /** Throws an `InputError` if the game's start is impossible. */
  add({ fen, moves, tags }: GameRecord): void {
    const [red, black] = [this.spelling(tags.Red), this.spelling(tags.Black)];
    if (this.start?.fen !== fen) this.start = { ...lineStart(parseFen(fen).toBoard()), fen };
    const line = Uint16Array.from(moves, ({ move }) => encodeMove(move));
    const at = this.finder.find(this.start, line, 0, line.length);
    if (at < 0) return;
    const next = line[at] ?? NO_MOVE;
    const visit = {
      move: this.finder.mirrored && next !== NO_MOVE ? mirrorMove(next) : next,
      tags: { Result: tags.Result ?? "", Date: tags.Date ?? "" },
      red: [red],
      black: [black],
    };
    const known = this.seen.meet({ line: lineKey(fen, line), plies: line.length, red, black }, visit);
    if (!known) {
      this.visits.push(visit);
      return;
    }
    known.tags = mergeGames({ fen, moves: [], tags: known.tags }, { fen, moves: [], tags: visit.tags }).tags;
    known.red.push(red);
    known.black.push(black);
  }

  /** Whether any game has this player, wherever it went. */
  knows(player: string): boolean {
    return spellingsOf(player, this.spellings.values()).size > 0;
  }

  count({ player, side }: ExplorerFilter = {}): Score & { moves: PlayedMove[] } {
    const wanted = player === undefined ? undefined : spellingsOf(player, this.spellings.values());
    const tally = new MoveTally(this.finder.symmetric);
    for (const visit of this.visits) {
      const names = side ? visit[side] : [...visit.red, ...visit.black];
      if (wanted && !names.some((name) => wanted.has(name))) continue;
      tally.add(visit.move, visit.tags.Result, sortableDate(visit.tags.Date));
    }
    return { ...tally.total, moves: tally.moves() };
  }

  private spelling(tag: string = ""): Spelling {
    const spelling = this.spellings.get(tag) ?? parseSpelling(tag);
    this.spellings.set(tag, spelling);
    return spelling;
  }
}
