import { refusal } from "../base/errors.ts";
import type { Board } from "../rules/board.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, HORSE, PAWN, pieceOf } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";

/** The pieces that stay with a general. */
export interface Guard {
  readonly advisors: number;
  readonly elephants: number;
}

/** The pieces of an ending. The strong side owns the attackers. */
export interface Material {
  /** Kinds of piece, in the order of `ATTACKER_KINDS`. */
  readonly attackers: readonly number[];
  readonly strong: Guard;
  readonly weak: Guard;
}

const ATTACKER_KINDS: readonly number[] = [CHARIOT, CANNON, HORSE, PAWN];
const MAX_ATTACKERS = 2;
const MAX_NAME_LENGTH = 32;
/** In the order of the kinds. */
const LETTERS = "KABNRCP";

function formatSide(attackers: readonly number[], { advisors, elephants }: Guard): string {
  return `K${attackers.map((kind) => LETTERS[kind]).join("")}${"A".repeat(advisors)}${"B".repeat(elephants)}`;
}

export function formatMaterial({ attackers, strong, weak }: Material): string {
  return formatSide(attackers, strong) + formatSide([], weak);
}

/** `count(side, kind)` says how many of a piece there are. */
function collect(count: (side: number, kind: number) => number): Material {
  const [first, second] = [0, 1].map((side) => ({
    attackers: ATTACKER_KINDS.flatMap((kind) => new Array<number>(count(side, kind)).fill(kind)),
    guard: { advisors: count(side, ADVISOR), elephants: count(side, ELEPHANT) },
  }));
  const [strong, weak] = second.attackers.length > first.attackers.length ? [second, first] : [first, second];
  const name = formatSide(strong.attackers, strong.guard) + formatSide(weak.attackers, weak.guard);
  if (weak.attackers.length > 0) {
    throw refusal("endgame.both-attack", { name });
  }
  if (strong.attackers.length > MAX_ATTACKERS) {
    throw refusal("endgame.too-many-attackers", {
      name,
      count: strong.attackers.length,
      most: MAX_ATTACKERS,
    });
  }
  if (strong.attackers.length === 0) {
    throw refusal("endgame.no-attacker", { name });
  }
  return { attackers: strong.attackers, strong: strong.guard, weak: weak.guard };
}

/** Reads a name such as KRKAABB: in either case, either side first, with H for N and E for B if liked. */
export function parseMaterial(name: string): Material {
  const letters = name.toUpperCase().replaceAll("H", "N").replaceAll("E", "B");
  const sides = name.length > MAX_NAME_LENGTH ? null : /^K([ABNRCP]*)V?K([ABNRCP]*)$/.exec(letters);
  if (!sides) {
    throw refusal("endgame.material", { name: name.slice(0, MAX_NAME_LENGTH) });
  }
  return collect((side, kind) => {
    const count = sides[side + 1].split(LETTERS[kind]).length - 1;
    const most = kind === PAWN ? 5 : 2;
    if (count <= most) return count;
    throw refusal("endgame.material/count", { name, count, letter: LETTERS[kind], most });
  });
}

/** Throws an `InputError` that says why, if no table can hold the board's pieces. */
export function materialOn(board: Board): Material {
  return collect((side, kind) => board.counts[pieceOf(side, kind)]);
}

/** The name of the table that would hold a position, such as "KRKAABB", or `undefined` if none can. */
export function endingOf(position: Position): string | undefined {
  const board = position.toBoard();
  const [red, black] = [board.attackerCount(0), board.attackerCount(1)];
  const covered = red * black === 0 && red + black > 0 && red + black <= MAX_ATTACKERS;
  return covered ? formatMaterial(materialOn(board)) : undefined;
}

/** What is left when the weak side loses an advisor or an elephant, if it has one. */
export function withoutGuard(material: Material, kind: number): Material | undefined {
  const advisors = material.weak.advisors - (kind === ADVISOR ? 1 : 0);
  const elephants = material.weak.elephants - (kind === ELEPHANT ? 1 : 0);
  return advisors < 0 || elephants < 0 ? undefined : { ...material, weak: { advisors, elephants } };
}

export function withoutAttacker(material: Material, which: number): Material {
  return { ...material, attackers: material.attackers.toSpliced(which, 1) };
}

/** The endings that one capture leads to, apart from the dead draw. */
export function afterCaptures(material: Material): Material[] {
  const next = [
    withoutGuard(material, ADVISOR),
    withoutGuard(material, ELEPHANT),
    ...material.attackers.map((_, which) => withoutAttacker(material, which)),
  ];
  return next.filter((smaller): smaller is Material => smaller !== undefined && smaller.attackers.length > 0);
}

/** An ending and all that captures lead to, each after those that it needs. */
export function withSmallerEndings(material: Material): Material[] {
  const ordered = new Map<string, Material>();
  const visit = (ending: Material): void => {
    if (ordered.has(formatMaterial(ending))) return;
    afterCaptures(ending).forEach(visit);
    ordered.set(formatMaterial(ending), ending);
  };
  visit(material);
  return [...ordered.values()];
}
