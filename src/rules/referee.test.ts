import { describe, expect, test } from "vitest";
import { INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { publishedRulings } from "../testing/rulings.ts";
import { hasShared } from "../testing/shared.ts";
import { Referee } from "./referee.ts";

const twice = (moves: string) => `${moves} ${moves}`.split(" ");

describe("verdicts", () => {
  test.each([
    [INITIAL_FEN, twice("h0g2 h9g7 g2h0 g7h9"), "1/2-1/2", "repetition"],
    ["4k4/8R/9/9/9/9/9/9/9/rrBA1K3 w", twice("i8i9 e9e8 i9i8 e8e9"), "0-1", "perpetual-check"],
    ["3k4n/9/9/9/9/9/9/9/9/4K2R1 w", twice("h0i0 i9h7 i0h0 h7i9"), "0-1", "perpetual-chase"],
    ["3k5/9/4P4/9/9/9/9/9/9/4K4 w", ["e7e8"], "1-0", "stalemate"],
    ["3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 119 80", ["b0b9"], "1-0", "checkmate"],
    ["3k5/9/9/9/9/9/P8/9/9/4K4 w - - 118 80", ["a3a4", "d9d8"], "1/2-1/2", "no-capture-limit"],
    ["3k5/9/9/9/9/9/9/9/4p4/3AK4 w", ["d0e1"], "1/2-1/2", "dead-material"],
  ])("%s ends on the last of %s", (fen, moves, result, reason) => {
    const referee = new Referee(parseFen(fen));
    for (const move of moves) {
      expect(referee.verdict()).toBeUndefined();
      referee.play(move);
    }
    expect(referee.verdict()).toMatchObject({ result, reason });
    expect(referee.moves).toEqual(moves);
  });

  test("a chase names attacker and victim on every move", () => {
    const referee = new Referee(parseFen("3k4n/9/9/9/9/9/9/9/9/4K2R1 w"), twice("h0i0 i9h7 i0h0 h7i9"));
    const { red, black } = referee.verdict()!.cycle!;
    expect(black).toEqual({ kind: "idle", offences: [] });
    expect(
      red.offences.map((o) => `${o.ply} ${o.attackers.map((a) => a.square)} ${o.victim.square}`),
    ).toEqual(["1 i0 i9", "3 h0 h7", "5 i0 i9", "7 h0 h7"]);
    expect(red.offences[0].victim).toMatchObject({ color: "black", role: "horse" });
  });

  test.each([
    ["the general's", "4k4/8R/9/9/9/9/9/9/9/rrBA1K3 w", "i8i9 e9e8 i9i8 e8e9"],
    ["another piece's", "4k4/4a4/9/9/9/9/4R4/9/9/rrBA1K3 w", "e3a3 e8d9 a3e3 d9e8"],
  ])("an attack that stood from the start is no chase by %s way out of check", (_, fen, lap) => {
    const { cycle } = new Referee(parseFen(fen), twice(lap)).verdict()!;
    expect(cycle!.black).toEqual({ kind: "idle", offences: [] });
    expect(cycle!.moves.filter(({ color, label }) => color === "black" && label !== "idle")).toEqual([]);
  });

  test("both limits are settings, and play may go on after a verdict", () => {
    const moves = twice("h0g2 h9g7 g2h0 g7h9");
    expect(new Referee(undefined, moves, { repetitions: 4 }).verdict()).toBeUndefined();
    expect(new Referee(undefined, moves.slice(0, 6), { noCaptureMoves: 3 }).verdict()?.reason).toBe(
      "no-capture-limit",
    );
    expect(new Referee(undefined, moves).verdictAfter("h2e2")).toBeUndefined();
    expect(() => new Referee(undefined, [], { repetitions: 1 })).toThrow(/from 2/);
    expect(() => new Referee(undefined, [], { ruleBook: "wxf" })).toThrow(/asian or mainland, not wxf/);
  });
});

test.skipIf(!hasShared)("the published rulings hold, also mirrored and with colours swapped", () => {
  const cases = publishedRulings("repetition");
  expect(cases.length).toBeGreaterThan(100);
  for (const { id, variants } of cases.filter(({ id }) => id !== "rep-079")) {
    for (const { start, moves, result } of variants) {
      const ruling = new Referee(start, moves).verdict();
      expect(ruling?.result, id).toBe(result);
      for (const offence of [...ruling!.cycle!.red.offences, ...ruling!.cycle!.black.offences]) {
        expect(offence.attackers.length, id).toBeGreaterThan(0);
      }
    }
  }
});
