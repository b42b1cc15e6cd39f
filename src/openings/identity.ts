// When two records are one game, and how they become one record.
import { mix32 } from "../base/random.ts";
import type { GameRecord, RecordedMove } from "../game/record.ts";
import { depthFirst } from "../game/walk.ts";
import { encodeMove } from "../rules/codes.ts";
import { isPlayer, type Player, parsePlayer } from "./names.ts";

/** Other players do repeat a line that is shorter, so there a missing or cut name proves nothing. */
const TELLING_PLIES = 40;

export interface GameIdentity {
  /** The `lineKey` of the start and the main line. */
  line: number;
  plies: number;
  red: Player;
  black: Player;
}

/** 53 bits that stand for a start, whatever its move counters, and for the integer moves from it. */
export function lineKey(fen: string, moves: ArrayLike<number>): number {
  const [placement, side] = fen.split(" ", 2);
  let low = side === "b" ? 1 : 0;
  let high = moves.length;
  for (let i = -placement.length; i < moves.length; i++) {
    low = mix32(low ^ (i < 0 ? placement.charCodeAt(~i) : moves[i]));
    high = (Math.imul(high, 0x9e3779b1) + low) | 0;
  }
  return (mix32(high) >>> 11) * 2 ** 32 + (low >>> 0);
}

/** `player` may remember what `parsePlayer` has said. */
export function gameIdentity(
  { fen, moves, tags }: GameRecord,
  player: (tag?: string) => Player = parsePlayer,
): GameIdentity {
  const codes = moves.map(({ move }) => encodeMove(move));
  const [red, black] = [player(tags.Red), player(tags.Black)];
  return { line: lineKey(fen, codes), plies: moves.length, red, black };
}

/** Fixed fields cut a name short behind a long team: 广东东莞长安 许. */
function isCutFrom(cut: Player, whole: Player): boolean {
  return (
    cut.key === "" ||
    (cut.words.length >= 14 && /^\p{Script=Han}/u.test(cut.key) && whole.key.startsWith(cut.key))
  );
}

/** The same start, main line and players. Records without moves, such as headings, are never one game. */
export function isSameGame(a: GameIdentity, b: GameIdentity): boolean {
  const agree = (x: Player, y: Player): boolean =>
    isPlayer(x, y) || isPlayer(y, x) || (a.plies >= TELLING_PLIES && (isCutFrom(x, y) || isCutFrom(y, x)));
  return a.line === b.line && a.plies > 0 && agree(a.red, b.red) && agree(a.black, b.black);
}

/** The games that have been seen, each with a value of the caller's. */
export class SeenGames<Value> {
  private readonly byLine = new Map<number, [GameIdentity, Value][]>();

  /** The value of the same game, if it has been seen. Otherwise the game is remembered with `value`. */
  meet(identity: GameIdentity, value: Value): Value | undefined {
    const alike = this.byLine.get(identity.line);
    const known = alike?.find(([other]) => isSameGame(identity, other));
    if (!known) {
      if (alike) alike.push([identity, value]);
      else this.byLine.set(identity.line, [[identity, value]]);
      return undefined;
    }
    // A nameless record must not go on to swallow the games of several players.
    const [first] = known;
    known[0] = {
      ...first,
      red: first.red.key ? first.red : identity.red,
      black: first.black.key ? first.black : identity.black,
    };
    return known[1];
  }
}

function joinComments(into: { comment?: string }, other: string = ""): void {
  const own = into.comment ?? "";
  if (own.includes(other.trim())) return;
  into.comment = other.includes(own.trim()) ? other : `${own}\n\n${other}`;
}

/** How much a tag's value says: "", "?" and "*" nothing, and a date more with each known digit. */
function weight(name: string, value: string = ""): number {
  if (name === "Date") return Math.min(8, value.replace(/\D/g, "").length);
  return /^[?*.\s-]*$/.test(value) ? 0 : 1;
}

/** Whether a player's tag spells out a name that the kept one cuts short. */
function completes(name: string, value: string, kept: GameRecord): boolean {
  if ((name !== "Red" && name !== "Black") || value === kept.tags[name]) return false;
  const [cut, whole] = [parsePlayer(kept.tags[name]), parsePlayer(value)];
  return cut.key !== whole.key && isCutFrom(cut, whole);
}

/** A move of the merged record that is still to be looked for, from `at` on in `line`. */
interface Graft {
  line: RecordedMove[];
  at: number;
  moves: readonly RecordedMove[];
}

/** The line and place at which `move` is played instead of, or as, `line[at]`. */
function findAlternative(
  line: RecordedMove[],
  at: number,
  move: string,
): [RecordedMove[], number] | undefined {
  if (line[at].move === move) return [line, at];
  const variation = line[at].variations?.find((other) => other[0]?.move === move);
  return variation && [variation, 0];
}

/** `kept`, with every comment and variation of `other`, and the tags that only it fills. Both have one start. */
export function mergeGames(kept: GameRecord, other: GameRecord): GameRecord {
  const merged = structuredClone(kept);
  const better = Object.entries(other.tags).filter(
    ([name, value]) =>
      weight(name, value) > weight(name, Object.hasOwn(kept.tags, name) ? kept.tags[name] : "") ||
      completes(name, value, kept),
  );
  merged.tags = { ...kept.tags, ...Object.fromEntries(better) };
  joinComments(merged, other.comment);
  depthFirst<Graft>([{ line: merged.moves, at: 0, moves: other.moves }], ({ line, at, moves }) => {
    const grafts: Graft[] = [];
    for (const { variations = [], ...step } of moves) {
      if (at === line.length) line.push({ ...step });
      // The alternatives to a move hang on the first of them, so a variation's own are looked for there.
      for (const variation of variations) grafts.push({ line, at, moves: variation });
      let found = findAlternative(line, at, step.move);
      if (!found) {
        found = [[{ ...step }], 0];
        line[at].variations = [...(line[at].variations ?? []), found[0]];
      }
      joinComments(found[0][found[1]], step.comment);
      [line, at] = [found[0], found[1] + 1];
    }
    return grafts;
  });
  return merged;
}
