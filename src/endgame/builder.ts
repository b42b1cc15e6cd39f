// Retrograde analysis, with Red as the strong side. It works a slice at a time: Red's pieces stand still
// while Black's placements vary, so Red's moves are worked out once for up to 1,410 positions, and all
// that is left for each position is to test a 15-bit mask.
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL } from "../rules/codes.ts";
import { Defence, type Victim } from "./defence.ts";
import { Layout } from "./layout.ts";
import { formatMaterial, type Material, withoutAttacker, withoutGuard } from "./material.ts";
import { type Route, type Routes, routeBetween, routesOf, WEAK_BIT } from "./routes.ts";
import type { FlatTable } from "./table.ts";
import { settleUpsets } from "./upsets.ts";
import { DRAW, ILLEGAL, LONGEST, UPSET } from "./values.ts";

/** While building, `OPEN + n` marks a position in which Black still has n quiet moves not known to lose. */
const OPEN = UPSET;
/** The share of a build's time that goes on the first pass, and a typical longest mate: for progress only. */
const FIRST_PASS_SHARE = 0.4;
const TYPICAL_DEPTH = 20;
const SLICES_PER_REPORT = 1024;

/** Whether `needed` pieces, 0 or 1, are among the set bits of `hits`. Never, if `needed` is negative. */
function hasScreens(hits: number, needed: number): boolean {
  return needed === 0 ? hits === 0 : needed === 1 && hits !== 0 && (hits & (hits - 1)) === 0;
}

class Builder {
  readonly layout: Layout;
  readonly values: Uint8Array;
  /** Entries from which an upset may follow, for `settleUpsets`. */
  readonly suspects: number[] = [];
  private readonly words: Int32Array;
  private readonly defence: Defence;
  private readonly attackerRoutes: Routes[];
  /** The table after Black takes each attacker. */
  private readonly afterLoss: FlatTable[];
  /** The tables after Red takes an advisor or an elephant. */
  private readonly afterGain: { table: FlatTable; victims: Victim[] }[] = [];
  /** The highest distance byte written so far. */
  private deepest = 0;

  // The selected slice.
  private start = 0;
  private attackers = 0;
  private strong = 0;
  private first = 0;
  private second = 0;
  private readonly red = new Uint8Array(256);
  /** Black's placements, in the selected slice, that the current round has decided. */
  private readonly decided: Int16Array;

  constructor(material: Material, smaller: (material: Material) => FlatTable) {
    this.layout = new Layout(material);
    this.words = new Int32Array((this.layout.entries >> 2) + 1);
    this.values = new Uint8Array(this.words.buffer, 0, this.layout.entries);
    this.defence = new Defence(this.layout.weak);
    this.decided = new Int16Array(this.layout.weak.count);
    this.attackerRoutes = material.attackers.map(routesOf);
    this.afterLoss = material.attackers.map((_, which) => {
      const rest = withoutAttacker(material, which);
      // With no attacker left all is drawn, but a table must still say which captures are legal.
      return rest.attackers.length > 0 ? smaller(rest) : new Builder(rest, smaller).run(() => {});
    });
    for (const kind of material.attackers.length > 0 ? [ADVISOR, ELEPHANT] : []) {
      const rest = withoutGuard(material, kind);
      const table = rest && smaller(rest);
      if (table) this.afterGain.push({ table, victims: this.defence.victims(kind, table.layout.weak) });
    }
  }

  run(onProgress: (share: number) => void): FlatTable {
    const { layout, values } = this;
    const slices = layout.half / layout.weak.count;
    for (let slice = 0; slice < slices; slice++) {
      if (slice % SLICES_PER_REPORT === 0) onProgress((FIRST_PASS_SHARE * slice) / slices);
      if (!this.select(slice)) continue;
      this.markLegal();
      this.seedCaptures();
      this.countDefences();
    }
    for (let round = 1; round <= this.deepest; round++) {
      if (this.deepest >= LONGEST)
        throw new Error(`${formatMaterial(layout.material)} has mates too long to store`);
      this.sweep(layout.half, round);
      this.sweep(0, round);
      onProgress(1 - (1 - FIRST_PASS_SHARE) * Math.exp(-round / TYPICAL_DEPTH));
    }
    for (let entry = layout.half; entry < layout.entries; entry++)
      if (values[entry] >= OPEN) values[entry] = DRAW;
    return { layout, values };
  }

  /** Sets out Red's pieces. False if two of them share a point. */
  private select(slice: number): boolean {
    const { layout, red } = this;
    const before = layout.strong.points[this.strong];
    for (let n = 0; n < before.length; n++) red[before[n]] = 0;
    red[this.first] = red[this.second] = 0;
    this.start = slice * layout.weak.count;
    this.attackers = (slice / layout.strong.count) | 0;
    this.strong = slice % layout.strong.count;
    const points = layout.attackers.points[this.attackers];
    this.first = points.length > 0 ? points[0] : 0;
    this.second = points.length > 1 ? points[1] : 0;
    const guard = layout.strong.points[this.strong];
    for (let n = 0; n < guard.length; n++) red[guard[n]] = 1;
    const apart = red[this.first] + red[this.second] === 0;
    red[this.first] = red[this.second] = 1;
    return apart;
  }

  private redOn({ path }: Route): number {
    let count = 0;
    for (let i = 0; i < path.length; i++) count += this.red[path[i]];
    return count;
  }

  private attackerPoint(which: number): number {
    return which === 0 ? this.first : this.second;
  }

  /** How many black pieces must stand on a route for the attacker to capture along it. */
  private screensNeeded(which: number, route: Route): number {
    return (this.layout.material.attackers[which] === CANNON ? 1 : 0) - this.redOn(route);
  }

  /** The `byPoints` code of the attackers, with one of them moved to `point`. */
  private attackersWith(which: number, point: number): number {
    return this.layout.attackers.byPoints[
      which === 0 ? (this.second << 8) | point : (point << 8) | this.first
    ];
  }

  /** Marks the slice's legal positions, for both sides to move, as drawn. */
  private markLegal(): void {
    const { values, start, layout } = this;
    const { occupied, generals } = this.defence;
    const taken = WEAK_BIT[this.first] | WEAK_BIT[this.second];
    const ownGeneral = layout.strong.points[this.strong][GENERAL];
    for (const general of generals) {
      const file = routeBetween(routesOf(CHARIOT), ownGeneral, general.point);
      const open = file !== undefined && this.redOn(file) === 0;
      const between = open ? file.weakMask : 0;
      for (let weak = general.start; weak < general.end; weak++) {
        if ((occupied[weak] & taken) !== 0 || (open && (occupied[weak] & between) === 0)) continue;
        values[start + weak] = DRAW;
        values[layout.half + start + weak] = DRAW;
      }
      for (let which = 0; which < this.attackerRoutes.length; which++) {
        const check = routeBetween(this.attackerRoutes[which], this.attackerPoint(which), general.point);
        if (!check) continue;
        const needed = this.screensNeeded(which, check);
        for (let weak = general.start; weak < general.end; weak++) {
          if (hasScreens(occupied[weak] & check.weakMask, needed)) values[start + weak] = ILLEGAL;
        }
      }
    }
  }

  /** Gives each position the distance of Red's best capture. A round may later find a faster win. */
  private seedCaptures(): void {
    for (const { table, victims } of this.afterGain) {
      for (const victim of victims) {
        for (let which = 0; which < this.attackerRoutes.length; which++) {
          const route = routeBetween(this.attackerRoutes[which], this.attackerPoint(which), victim.point);
          if (route && this.red[victim.point] === 0) this.seedCapture(which, route, victim, table);
        }
      }
    }
  }

  private seedCapture(which: number, route: Route, { pairs }: Victim, table: FlatTable): void {
    const { values, start } = this;
    const { occupied } = this.defence;
    const needed = this.screensNeeded(which, route);
    const code = this.attackersWith(which, route.to);
    const after = table.layout.half + table.layout.sliceStart(code, this.strong);
    const { mirrors } = table.layout.weak;
    for (let i = 0; i < pairs.length; i += 2) {
      const entry = start + pairs[i];
      if (!hasScreens(occupied[pairs[i]] & route.weakMask, needed)) continue;
      const value = table.values[after + (code & 1 ? mirrors[pairs[i + 1]] : pairs[i + 1])];
      if (value === ILLEGAL || value >= values[entry]) continue;
      if (value >= UPSET) this.suspects.push(entry);
      else {
        values[entry] = value;
        if (value > this.deepest) this.deepest = value;
      }
    }
  }

  /** Counts Black's quiet moves in each position that no capture saves, and so finds the mates. */
  private countDefences(): void {
    const { values, start, first, second } = this;
    const { firstMove, moves } = this.defence;
    const black = this.layout.half + start;
    for (let weak = 0; weak < this.layout.weak.count; weak++) {
      if (values[black + weak] === ILLEGAL) continue;
      const capture = this.slowestCapture(weak);
      if (capture >= UPSET) continue;
      let count = 0;
      for (let i = firstMove[weak]; i < firstMove[weak + 1]; i++) {
        const eye = (moves[i] >> 8) & 255;
        if (values[start + (moves[i] >> 16)] !== ILLEGAL && eye !== first && eye !== second) count++;
      }
      if (count > 0) values[black + weak] = OPEN + count;
      else this.markLost(black + weak, capture);
    }
  }

  /** The highest byte among the positions that Black's captures lead to; 0 if it has none. */
  private slowestCapture(weak: number): number {
    const { first, second } = this;
    const { firstMove, moves, reach } = this.defence;
    if ((reach[weak] & (WEAK_BIT[first] | WEAK_BIT[second])) === 0) return 0;
    let slowest = 0;
    for (let i = firstMove[weak]; i < firstMove[weak + 1]; i++) {
      const target = moves[i] & 255;
      const survivor = target === first ? second : first;
      if ((target !== first && target !== second) || ((moves[i] >> 8) & 255) === survivor) continue;
      const { layout, values } = this.afterLoss[target === first ? 0 : 1];
      const code = layout.attackers.byPoints[survivor];
      const next = moves[i] >> 16;
      const value =
        values[layout.sliceStart(code, this.strong) + (code & 1 ? layout.weak.mirrors[next] : next)];
      if (value >= UPSET && value !== DRAW) this.suspects.push(this.layout.half + this.start + weak);
      if (value > slowest) slowest = value;
    }
    return slowest;
  }

  private markLost(entry: number, moves: number): void {
    this.values[entry] = moves + 1;
    if (moves >= this.deepest) this.deepest = moves + 1;
  }

  /** Takes back every move that leads to an entry with the byte `round`, in the half that starts at `from`. */
  private sweep(from: number, round: number): void {
    const width = this.layout.weak.count;
    const end = from + this.layout.half;
    let entry = this.find(round, from, end);
    while (entry < end) {
      this.select(((entry - from) / width) | 0);
      const start = from + this.start;
      let count = 0;
      for (; entry < start + width; entry = this.find(round, entry + 1, end))
        this.decided[count++] = entry - start;
      if (from === 0) this.retractBlack(count, round);
      else this.retractRed(count, round);
    }
  }

  /** The first entry from `at` that holds `value`, or `end`. Skips four bytes at a time where it can. */
  private find(value: number, from: number, end: number): number {
    const { values, words } = this;
    const pattern = Math.imul(value, 0x01010101);
    let at = from;
    while (at < end) {
      if ((at & 3) === 0) {
        const differences = words[at >> 2] ^ pattern;
        if ((((differences - 0x01010101) | 0) & ~differences & 0x80808080) === 0) {
          at += 4;
          continue;
        }
      }
      if (values[at] === value) return at;
      at++;
    }
    return end;
  }

  /** Black is lost once its last quiet move is known to lose; a capture may still put the mate off. */
  private retractBlack(count: number, round: number): void {
    const { values, decided, first, second } = this;
    const { firstMove, moves } = this.defence;
    const black = this.layout.half + this.start;
    for (let n = 0; n < count; n++) {
      const end = firstMove[decided[n] + 1];
      for (let i = firstMove[decided[n]]; i < end; i++) {
        const weak = moves[i] >> 16;
        const eye = (moves[i] >> 8) & 255;
        const value = values[black + weak];
        if (value <= OPEN || value === DRAW || eye === first || eye === second) continue;
        if (value > OPEN + 1) values[black + weak] = value - 1;
        else this.markLost(black + weak, Math.max(round, this.slowestCapture(weak)));
      }
    }
  }

  /** Red wins wherever one move leads to a lost position. */
  private retractRed(count: number, round: number): void {
    const { layout, red } = this;
    for (let which = 0; which < this.attackerRoutes.length; which++) {
      for (const route of this.attackerRoutes[which][this.attackerPoint(which)]) {
        if (red[route.from] !== 0 || this.redOn(route) !== 0) continue;
        const code = this.attackersWith(which, route.from);
        this.markWon(code, this.strong, route.weakMask, count, round);
        // Symmetric attackers have entries for both mirror images, and only one of them leads here.
        if (layout.attackers.symmetric[code >> 1])
          this.markWon(code ^ 1, this.strong, route.weakMask, count, round);
      }
    }
    const points = layout.strong.points[this.strong];
    for (let n = 0; n < points.length; n++) {
      const kind = layout.strong.kinds[n];
      for (const route of routesOf(kind)[points[n]]) {
        if (red[route.from] !== 0 || this.redOn(route) !== 0) continue;
        this.markWon(
          2 * this.attackers,
          layout.strong.moved(this.strong, kind, route.to, route.from),
          0,
          count,
          round,
        );
      }
    }
  }

  private markWon(code: number, strong: number, path: number, count: number, round: number): void {
    const { values, decided } = this;
    const { occupied } = this.defence;
    const { mirrors } = this.layout.weak;
    const start = this.layout.sliceStart(code, strong);
    for (let n = 0; n < count; n++) {
      const weak = decided[n];
      const entry = start + (code & 1 ? mirrors[weak] : weak);
      if (values[entry] > round && (occupied[weak] & path) === 0) values[entry] = round;
    }
  }
}

/** Works out one ending. `smaller` supplies the tables that its captures lead to. */
export function solveEnding(
  material: Material,
  smaller: (material: Material) => FlatTable,
  onProgress: (share: number) => void = () => {},
): FlatTable {
  const builder = new Builder(material, smaller);
  const table = builder.run(onProgress);
  settleUpsets(table, smaller, builder.suspects);
  return table;
}
