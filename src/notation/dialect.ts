// One move in Latin letters can be valid in several dialects: `P5.4` is a pawn's step sideways in WXF, and a
// cannon's advance in Vietnamese. So a text is read in one dialect, which all its moves decide.
import { DIALECTS, type Dialect, type MoveName } from "./move-name.ts";

type Names = readonly (MoveName | undefined)[];

/** What a move says in a dialect: nothing, if it belongs to another. */
export function inDialect(name: MoveName | undefined, dialect: Dialect): MoveName | undefined {
  return name?.meanings ? name.meanings[DIALECTS.indexOf(dialect)] : name;
}

/**
 * The dialects that read most of the moves, `preferred` first. There are several only if they read some move
 * differently, and then the position must decide. There are none if no move belongs to a dialect.
 */
export function likelyDialects(names: Names, preferred: Dialect): Dialect[] {
  const counts = DIALECTS.map(() => 0);
  for (const name of names) {
    const meanings = name?.meanings;
    if (meanings) for (let i = 0; i < meanings.length; i++) if (meanings[i]) counts[i]++;
  }
  const most = Math.max(...counts);
  if (most === 0) return [];
  const best = [preferred, ...DIALECTS]
    .map((each) => DIALECTS.indexOf(each))
    .filter((i) => counts[i] === most);
  const agree = (a: number, b: number): boolean =>
    a === b || names.every((name) => name?.meanings?.[a] === name?.meanings?.[b]);
  return best.filter((a, i) => !best.slice(0, i).some((b) => agree(a, b))).map((i) => DIALECTS[i]);
}
