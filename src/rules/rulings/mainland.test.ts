import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { INITIAL_FEN, parseFen } from "../../notation/fen.ts";
import { anyPosition } from "../../testing/positions.ts";
import { publishedRulings, symmetries } from "../../testing/rulings.ts";
import { hasShared } from "../../testing/shared.ts";
import { Position } from "../position.ts";
import { Referee } from "../referee.ts";
import { MAINLAND_RECORD } from "../rule-set.ts";

const MAINLAND = { ruleBook: "mainland" } as const;
const twice = (moves: string) => `${moves} ${moves}`.split(" ");
const judge = (fen: string, moves: string[], rules = {}) =>
  new Referee(parseFen(fen), moves, { ...MAINLAND, ...rules }).verdict();

test("checks and chases in turn lose, where the Asian rules draw", () => {
  const fen = "4k4/9/9/9/7c1/1R7/9/9/9/3K5 w - - 0 40";
  const moves = twice("b4b9 e9e8 b9b5 h5h4 b5b8 e8e9 b8b4 h4h5");
  const verdict = judge(fen, moves)!;
  expect(verdict).toMatchObject({
    result: "0-1",
    reason: "perpetual-attack",
    otherwise: { ruleBook: "asian", result: "1/2-1/2" },
    cycle: { red: { kind: "mixed" }, black: { kind: "idle" } },
  });
  expect(verdict.cycle!.moves.slice(0, 4)).toMatchObject([
    { ply: 1, label: "check", victim: { role: "general" } },
    { ply: 2, label: "idle", attackers: [] },
    { ply: 3, label: "chase", threat: ["b5h5"], victim: { square: "h5" } },
    { ply: 4, label: "idle" },
  ]);
  expect(judge(fen, moves, { ruleBook: "asian" })).toMatchObject({
    result: "1/2-1/2",
    otherwise: { ruleBook: "mainland", result: "0-1" },
  });
});

test("a plain chase loses, also where a check would have won the piece too", () => {
  const verdict = judge("3k4n/9/9/9/9/9/9/9/9/4K2R1 w - - 0 40", twice("h0i0 i9h7 i0h0 h7i9"));
  expect(verdict).toMatchObject({ result: "0-1", reason: "perpetual-chase" });
  expect(verdict).not.toHaveProperty("otherwise");
});

test("a mate threat names its first move", () => {
  const threats = judge("3k5/R8/9/9/9/9/8p/1R7/9/4K4 w - - 0 40", twice("b2c2 i3h3 c2b2 h3i3"))!;
  expect(threats).toMatchObject({ reason: "perpetual-attack", cycle: { red: { kind: "mate-threat" } } });
  for (const { color, threat } of threats.cycle!.moves) expect(threat).toHaveLength(color === "red" ? 1 : 0);
});

test("Red must vary in the first 25 moves, whoever began the repetition", () => {
  const at = (turn: string, number: number) => INITIAL_FEN.replace(/w - - 0 1$/, `${turn} - - 0 ${number}`);
  const [redFirst, blackFirst] = [twice("h0g2 h9g7 g2h0 g7h9"), twice("h9g7 h0g2 g7h9 g2h0")];
  const early = { result: "0-1", reason: "early-repetition" };
  expect(judge(at("w", 1), redFirst)).toMatchObject(early);
  expect(judge(at("w", 22), redFirst)).toMatchObject(early);
  expect(judge(at("b", 21), blackFirst)).toMatchObject(early);
  expect(judge(at("b", 22), blackFirst)).toEqual({
    result: "1/2-1/2",
    reason: "repetition",
    cycle: expect.anything(),
  });
  // An offence by Black comes first.
  expect(judge("4k2r1/9/9/9/9/9/9/9/9/3K4N b", twice("h9i9 i0h2 i9h9 h2i0"))?.result).toBe("1-0");
});

test("only ten checks of a side count towards the move limit", () => {
  const fen = "4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 40";
  const checks = "a0a9 e9e8 a9a8 e8e7 a8a7 e7e8 a7a8 e8e9".split(" ");
  const rules = { noCaptureMoves: 12, repetitions: 9 };
  const moves = [...checks, "a8a9", ...checks.slice(1), "a8a9", ...checks.slice(1)];
  expect(judge(fen, moves, { ...rules, ruleBook: "asian" })).toMatchObject({
    reason: "no-capture-limit",
    otherwise: { result: "*" },
  });
  expect(judge(fen, moves, rules)).toBeUndefined();
  expect(judge(fen, [...moves, "a8a1"], rules)).toBeUndefined();
  expect(judge(fen, [...moves, "a8a1", "e9e8"], rules)).toEqual({
    result: "1/2-1/2",
    reason: "no-capture-limit",
  });
});

test("any repetition gets legal evidence, the same in a mirror, and leaves the game as it was", () => {
  const back = (move: string) => move.slice(2) + move.slice(0, 2);
  let judged = 0;
  fc.assert(
    fc.property(anyPosition, fc.nat(), fc.nat(), (start, first, second) => {
      const lap: string[] = [];
      let position = start;
      for (const pick of [first, second, 0, 1]) {
        const quiet = position.legalMoves().filter((move) => !position.pieceAt(move.slice(2)));
        const move = lap.length < 2 ? quiet[pick % quiet.length] : back(lap[pick]);
        if (!quiet.includes(move)) return;
        lap.push(move);
        position = position.play(move);
      }
      const [plain, mirrored] = symmetries(start, [...lap, ...lap]).map(
        ({ start, moves }) => new Referee(start, moves, MAINLAND),
      );
      const { moves } = plain.verdict()!.cycle!;
      expect(plain.position.equals(start)).toBe(true);
      expect(mirrored.verdict()!.cycle!.moves.map(({ label }) => label)).toEqual(
        moves.map(({ label }) => label),
      );
      for (const { move, color, label, threat, victim, attackers } of moves) {
        position = position.play(move);
        expect(label === "check").toBe(position.inCheck);
        for (const piece of victim ? [victim, ...attackers] : [])
          expect(position.pieces).toContainEqual(piece);
        if (threat.length > 0)
          new Referee(Position.fromSetup({ pieces: position.pieces, turn: color }), threat);
      }
      judged++;
    }),
  );
  expect(judged).toBeGreaterThan(20);
});

describe.skipIf(!hasShared)("the published cases, also mirrored and with colours swapped", () => {
  const disagreeing = (cases) =>
    cases
      .filter(({ variants }) =>
        variants.some(
          ({ start, moves, result }) => new Referee(start, moves, MAINLAND).verdict()?.result !== result,
        ),
      )
      .map(({ id }) => id);

  test("the diagrams of 2020 agree as often as the app says, and the manual names the rest", () => {
    const diagrams = publishedRulings("mainland").filter(({ edition }) => edition === "2020");
    const missed = disagreeing(diagrams);
    expect(missed).toEqual(["cxa-R12"]);
    expect({ agreed: diagrams.length - missed.length, diagrams: diagrams.length }).toEqual(MAINLAND_RECORD);
    const manual = readFileSync(new URL("../../../docs/rules.md", import.meta.url), "utf8");
    expect(manual).toContain(`${MAINLAND_RECORD.agreed} of ${MAINLAND_RECORD.diagrams}`);
  });

  test("so do most examples from older editions", () => {
    const older = publishedRulings("mainland").filter(({ edition }) => edition !== "2020");
    expect(disagreeing(older)).toEqual(["old-04", "old-05", "old-12", "old-20"]);
  });
});
