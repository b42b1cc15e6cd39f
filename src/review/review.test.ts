import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { loadEngine } from "../node/engine.ts";
import { formatMove, INITIAL_FEN, parseFen, parseMove } from "../notation/index.ts";
import { type Color, type Position, Referee } from "../rules/index.ts";
import { winFor } from "../rules/types.ts";
import { fullRun } from "../testing/shared.ts";
import { gradeOf, summarizeSide } from "./grades.ts";
import {
  annotateGame,
  describeReason,
  type Judgement,
  type Review,
  reviewGame,
  type Search,
} from "./index.ts";
import { findGain } from "./material.ts";

const engine = loadEngine({ hashMb: 2 });
const search: Search = (request) => engine.search(request);

async function reviewOf(fen: string, text: string, nodes = 2000) {
  engine.newGame();
  return reviewGame({ fen, moves: text.split(" ") }, search, { nodes });
}

const LADDER = "4k4/R8/9/9/9/9/9/9/1R7/3K5 w";
const CHECKS = "i8i9 e9e8 i9i8 e8e9";

describe("the reason for a bad move", () => {
  test.each([
    [INITIAL_FEN, "h2e2 h9g7 i0i1 i9h9 b0c2 h7i7 i1h1", /^loses the chariot on h1 to 车８进８$/],
    ["2bakab2/9/2n6/4p4/9/c8/9/9/9/R1BAKAB2 w", "c0e2", /^missed winning a cannon with 车九进四$/],
    ["4k4/R8/9/9/9/1R7/9/r8/1r7/3K5 w", "b4b3", /^allows mate in 1 with 车１(进２|平４)$/],
    ["4k4/R8/9/9/9/9/9/9/1R4r2/3K5 w", "b1c1", /^missed a mate in 1 with 车八进八$/],
    ["4k4/8R/9/9/9/9/9/c8/9/3K5 w", `${CHECKS} i8i9 e9e8 i9i8`, /^loses by perpetual check$/],
  ])("%s %s", async (fen, moves, expected) => {
    const { move, reason } = (await reviewOf(fen, moves)).judgements.at(-1)!;
    const referee = new Referee(parseFen(fen), moves.split(" ").slice(0, -1));
    const sentence = describeReason(reason!, referee.position);
    expect(sentence).toMatch(expected);
    confirm(sentence, reason!.line, referee, move);
  });

  test("is worded in each language", () => {
    const position = parseFen(LADDER);
    const reason = { kind: "missed-mate" as const, mateIn: 1, line: ["b1b9"] };
    expect(describeReason(reason, position, { notation: "wxf" })).toBe("missed a mate in 1 with R8+8");
    expect(describeReason(reason, position, { language: "zh-Hans" })).toBe("错过车八进八起的1步杀");
    expect(describeReason(reason, position, { language: "zh-Hant" })).toBe("錯過車八進八起的1步殺");
  });
});

test("a move that still mates, but more slowly, is good", async () => {
  const [judgement] = (await reviewOf(LADDER, "b1b2")).judgements;
  expect([judgement.grade, judgement.lostChance, judgement.before.mate]).toEqual(["good", 0, 1]);
});

test("a draw that the players ignored is nobody's mistake, but one that ends the game is", async () => {
  const ahead = "2bakab2/9/9/4p4/9/9/9/9/9/RNBAKABNR w";
  const repeated = "b0c2 c9e7 c2b0 e7c9 ".repeat(2).trim();
  const lowest = async (fen: string, moves: string) =>
    Math.min(...(await reviewOf(fen, moves, 1000)).chances);
  expect(await lowest(ahead, repeated)).toBe(0.5);
  expect(await lowest(ahead, `${repeated} a0a1`)).toBeGreaterThan(0.8);
  expect(await lowest(`${ahead} - - 118 90`, "b0c2 c9e7 a0a1 f9e8")).toBeGreaterThan(0.8);
});

test("the graph ends at 1 when Red mates and at 0 when Black does", async () => {
  expect((await reviewOf(LADDER, "b1b9")).chances).toEqual([1, 1]);
  expect((await reviewOf("3k5/1r7/9/9/9/9/9/9/r8/4K4 b", "b8b0")).chances).toEqual([0, 0]);
});

test("grades follow lost winning chances, not lost pawns", () => {
  const grades = [
    [0, -30],
    [0, -80],
    [0, -160],
    [0, -400],
    [2000, 1600],
  ].map(([a, b]) => gradeOf({ cp: a }, { cp: b }));
  expect(grades).toEqual(["good", "inaccuracy", "mistake", "blunder", "good"]);
});

test("accuracy is 100 without a loss, and falls with each", () => {
  const accuracy = (...losses: number[]) =>
    summarizeSide(losses.map((lostChance) => ({ lostChance }) as Judgement)).accuracy;
  // The second: moves of 100 and 50, whose means are 75 and 66.7.
  expect([accuracy(0, 0), accuracy(0, 0.14), accuracy()]).toEqual([100, 70.8, undefined]);
});

test("a trade is no gain, and neither is a capture whose line ends too soon to tell", () => {
  const start = parseFen(INITIAL_FEN);
  const quiet = ["a3a4", "a6a5", "i3i4", "i6i5"];
  expect(findGain(start, ["h2h9", "i9h9", ...quiet], "red")).toBeUndefined();
  expect(findGain(start, ["h2h9", "c6c5"], "red")).toBeUndefined();
  expect(findGain(start, ["h2h9", "c6c5", ...quiet], "red")).toMatchObject({
    piece: { role: "horse", square: "h9" },
  });
});

const WORTH = { general: 0, pawn: 1, advisor: 2, elephant: 2, horse: 4, cannon: 4, chariot: 9 };
const COUNTS = { two: 2, three: 3, four: 4, five: 5 };
const lead = (position: Position, side: Color) =>
  position.pieces.reduce((sum, { color, role }) => sum + (color === side ? 1 : -1) * WORTH[role], 0);

/** Reads a sentence as a player would, and checks it on a board. */
function confirm(sentence: string, line: string[], referee: Referee, played: string) {
  const start = referee.position;
  const positions = [start];
  for (const move of line) {
    expect(
      positions.length === 1 || referee.verdict() === undefined || !/mate|perpetual/.test(sentence),
    ).toBe(true);
    referee.play(move);
    positions.push(referee.position);
  }
  const opponent = positions[1].turn;
  const missed = /^missed|was better$/.test(sentence);
  const winner = missed ? start.turn : opponent;
  expect(line[0] === played).toBe(!missed);

  const mate = /mate in (\d+) with (\S+)$/.exec(sentence);
  const material =
    /^(?:loses the|missed winning an?) (\w+)(?: on (\w+) to (\S+))?(?: for (.+?))?(?: with (\S+))?$/.exec(
      sentence,
    );
  if (mate) {
    expect([referee.verdict()?.result, referee.position.legalMoves()]).toEqual([winFor(winner), []]);
    expect(positions.slice(0, -1).filter(({ turn }) => turn === winner)).toHaveLength(Number(mate[1]));
    expect(parseMove(positions[missed ? 0 : 1], mate[2])).toBe(line[missed ? 0 : 1]);
  } else if (material) {
    const [, role, square, capture, returned = "", first] = material;
    const takes = line.some((move, i) => {
      const victim = positions[i].pieceAt(move.slice(2));
      if (victim?.role !== role || victim.color === winner) return false;
      return missed || (move.slice(2) === square && formatMove(positions[i], move, "chinese") === capture);
    });
    const price = [...returned.matchAll(/\b(an?|two|three|four|five) (\w+?)s?\b/g)].reduce(
      (sum, [, count, name]) => sum + (COUNTS[count as "two"] ?? 1) * WORTH[name as "pawn"],
      0,
    );
    const gain = lead(referee.position, winner) - lead(start, winner);
    expect([takes, referee.position.turn]).toEqual([true, winner]);
    expect(gain, `${sentence}: ${line.join(" ")}`).toBeGreaterThanOrEqual(
      Math.max(2, WORTH[role as "pawn"] - price),
    );
    if (missed) expect(parseMove(start, first)).toBe(line[0]);
  } else if (missed) expect(parseMove(start, sentence.replace(" was better", ""))).toBe(line[0]);
  else
    expect(referee.verdict()).toMatchObject({
      result: winFor(winner),
      reason: sentence.slice(9).replace(" ", "-"),
    });
}

describe("over games between weak levels", () => {
  const reviews: Review[] = [];
  const movesOf = ({ judgements }: Review) => judgements.map(({ move }) => move);

  beforeAll(async () => {
    for (let seed = 1; seed <= (fullRun ? 40 : 4); seed++) {
      const referee = new Referee();
      while (!referee.verdict() && referee.moves.length < 90) {
        referee.play(engine.search({ moves: referee.moves, level: 1 + (seed % 2), seed }).move!);
      }
      reviews.push(await reviewOf(INITIAL_FEN, referee.moves.join(" "), 1000));
    }
  });

  test("replaying the line behind each sentence confirms it", () => {
    const kinds = new Set<string>();
    for (const review of reviews) {
      for (const { ply, move, grade, reason } of review.judgements) {
        expect(reason === undefined).toBe(grade === "best" || grade === "good");
        if (!reason) continue;
        const referee = new Referee(parseFen(review.fen), movesOf(review).slice(0, ply - 1));
        confirm(describeReason(reason, referee.position), reason.line, referee, move);
        kinds.add(reason.kind);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["loses-piece", "missed-piece", "better-move"]));
  });

  test("annotating keeps the main line and the comments, and a second time adds nothing", () => {
    for (const review of reviews) {
      const record = {
        tags: {},
        fen: INITIAL_FEN,
        moves: movesOf(review).map((move) => ({ move, comment: "mine" })),
      };
      const annotated = annotateGame(record, review);
      expect(annotated.moves.map(({ move }) => move)).toEqual(movesOf(review));
      expect(
        annotated.moves.map(({ comment }) => /^mine\n(Inaccuracy|Mistake|Blunder): /.test(comment!)),
      ).toEqual(review.judgements.map(({ reason }) => reason !== undefined));
      expect(annotateGame(annotated, review)).toEqual(annotated);
    }
  });
});

test("a stored review annotates its own game and no other", () => {
  const review: Review = JSON.parse(
    readFileSync(new URL("fixtures/review-v1.json", import.meta.url), "utf8"),
  );
  const record = { tags: {}, fen: review.fen, moves: review.judgements.map(({ move }) => ({ move })) };
  const last = annotateGame(record, review).moves.at(-1)!;
  expect(last.comment).toMatch(/^Blunder: loses the chariot on h1 to 车８进８\. \S+ was better\.$/);
  expect(last.variations!.at(-1)!.slice(0, 2)).toEqual([{ move: "i1h1" }, { move: "h9h1" }]);
  expect(() => annotateGame({ ...record, moves: [{ move: "b2e2" }] }, review)).toThrow("another game");
});

test("a review reports progress, can be cancelled, and refuses bad input", async () => {
  const game = { fen: INITIAL_FEN, moves: ["h2e2", "h9g7", "h0g2", "i9h9"] };
  const controller = new AbortController();
  const shares: number[] = [];
  const onProgress = (share: number) => shares.push(share) === 2 && controller.abort();
  await expect(
    reviewGame(game, search, { nodes: 1000, onProgress, signal: controller.signal }),
  ).rejects.toThrow("aborted");
  expect(shares).toEqual([0.25, 0.5]);
  await expect(reviewGame({ ...game, moves: ["h2h8"] }, search)).rejects.toThrow("h2h8 is illegal");
  await expect(reviewGame({ ...game, moves: Array(2001).fill("h2e2") }, search)).rejects.toThrow(
    "at most 2000",
  );
  await expect(reviewGame(game, search, { nodes: 0 })).rejects.toThrow("nodes must be");
});
