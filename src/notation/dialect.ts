// One move in Latin letters can be valid in several dialects: `P5.4` is a pawn's step sideways in WXF, and a
// cannon's advance in Vietnamese. So a text is read in one dialect, which all its moves decide.
import { DIALECTS, type Dialect, type MoveName } from "./move-name.ts";

type Names = readonly (MoveName | undefined)[];

/** What a move says in a dialect: nothing, if it belongs to another. */
export function inDialect(name: MoveName | undefined, dialect: Dialect): MoveName | undefined {
  return name?.meanings ? name.meanings[DIALECTS.indexOf(dialect)] : name;
}

function agree(lists: readonly Names[], a: number, b: number): boolean {
  if (a !== b) for (const meanings of lists) if (meanings[a] !== meanings[b]) return false;
  return true;
}

/**
 * The dialects that read most of the moves, `preferred` first. There are several only if they read some move
 * differently, and then the position must decide. There are none if no move belongs to a dialect.
 */
export function likelyDialects(names: Names, preferred: Dialect): Dialect[] {
  const counts = DIALECTS.map(() => 0);
  const lists: Names[] = [];
  for (const name of names) {
    const meanings = name?.meanings;
    if (!meanings) continue;
    lists.push(meanings);
    for (let i = 0; i < meanings.length; i++) if (meanings[i] !== undefined) counts[i]++;
  }
  if (lists.length === 0) return [];
  const most = Math.max(...counts);
  const best: number[] = [];
  for (const dialect of [preferred, ...DIALECTS]) {
    const index = DIALECTS.indexOf(dialect);
    if (counts[index] === most && !best.some((other) => agree(lists, index, other))) best.push(index);
  }
  return best.map((index) => DIALECTS[index]);
}
