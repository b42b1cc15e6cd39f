import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { loadEngine } from "../node/engine.ts";
import { INITIAL_FEN, parseFen } from "../notation/index.ts";
import { Referee } from "../rules/index.ts";
import { falseClaims } from "../testing/claims.ts";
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
import { findFacts } from "./positional.ts";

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
    [
      INITIAL_FEN,
      "h2e2 h9g7 i0i1 i9h9 b0c2 h7i7 i1h1",
      /^loses the chariot on h1 to 车８进８: it is unprotected$/,
    ],
    [
      "2bakab2/9/2n3n2/4p4/9/c8/4P4/2N6/9/R1BAKAB2 w",
      "c0e2",
      /^missed winning the cannon on a4 with 车九进四: it was unprotected$/,
    ],
    ["4k4/R8/9/9/9/1R7/9/r8/1r7/3K5 w", "b4b3", /^allows mate in 1 with 车１(进２|平４) \(double chariots\)/],
    ["4k4/R8/9/9/9/9/9/9/1R4r2/3K5 w", "b1c1", /^missed a mate in 1 with 车八进八 \(double chariots\)$/],
    ["4k4/8R/9/9/9/9/9/c8/9/3K5 w", `${CHECKS} i8i9 e9e8 i9i8`, /^loses by perpetual check$/],
  ])("%s %s", async (fen, moves, expected) => {
    const review = await reviewOf(fen, moves);
    const { reason } = review.judgements.at(-1)!;
    const referee = new Referee(parseFen(fen), moves.split(" ").slice(0, -1));
    const sentence = describeReason(reason!, referee.position);
    expect(sentence).toMatch(expected);
    expect(falseClaims(review)).toEqual([]);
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

test("a piece that falls in both of two losing lines is not what separates them", () => {
  const start = parseFen("3rka1r1/1R2a4/1cn1b4/p7p/2b3p2/2c1C4/P5P1P/4C4/2R6/2BAKAB2 b");
  const played = "d9d3 c1c4 b7b3 b8b7 b3g3 b7c7 g3e3 f0e1 h9h0 e0f0".split(" ");
  const better = "b7a7 c1c4 h9h4 c4c5 h4e4 c5c7 a7a3 b8b3 a3a5 f0e1".split(" ");
  const lost = (other: string[]) =>
    findFacts(start, played, other, "black").filter(({ name }) => name === "uneven-trade");
  expect(lost(better)).toEqual([]);
  expect(lost(["c4c2"])).toMatchObject([{ square: "c4" }]);
});

describe("over games between weak levels", () => {
  const reviews: Review[] = [];
  const movesOf = ({ judgements }: Review) => judgements.map(({ move }) => move);

  beforeAll(async () => {
    for (let seed = 1; seed <= (fullRun ? 100 : 6); seed++) {
      const referee = new Referee();
      while (!referee.verdict() && referee.moves.length < 90) {
        referee.play(engine.search({ moves: referee.moves, level: 1 + (seed % 6), seed }).move!);
      }
      reviews.push(await reviewOf(INITIAL_FEN, referee.moves.join(" "), 1000));
    }
  });

  test("every claim holds on the board that is shown with it", () => {
    expect(reviews.flatMap(falseClaims)).toEqual([]);
    const judgements = reviews.flatMap(({ judgements }) => judgements);
    for (const { grade, reason } of judgements) expect(!reason).toBe(grade === "best" || grade === "good");
    expect(judgements.map(({ reason }) => reason?.kind)).toEqual(
      expect.arrayContaining(["loses-piece", "missed-piece", "better-move"]),
    );
    expect(new Set(judgements.flatMap(({ motifs }) => motifs!.map(({ name }) => name))).size).toBeGreaterThan(
      8,
    );
  });

  test("the check sees a false claim", () => {
    // Most tactics can be true together, but a piece either has a protector or has none.
    const unprotected = ({ judgements }: Review) =>
      judgements
        .flatMap(({ reason }) => reason?.tactics ?? [])
        .find(({ name }) => name === "unprotected-piece");
    const review = structuredClone(reviews.find(unprotected)!);
    unprotected(review)!.name = "underprotected-piece";
    expect(falseClaims(review)).toHaveLength(1);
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
