// The engine is scripted here, so that nothing depends on a network's scores.
import { describe, expect, test } from "vitest";
import { INITIAL_FEN, parseFen } from "../notation/index.ts";
import { Referee } from "../rules/index.ts";
import { falseClaims } from "../testing/claims.ts";
import { describeHint, findHint } from "./hints.ts";
import { annotateGame, describeJudgement, describeReason, turningPoints } from "./index.ts";
import { assembleReview, judgeMoves } from "./review.ts";
import { describeSwing } from "./wording.ts";

const split = (text: string) => text.split(" ").filter(Boolean);

/** Judges the first move of `played`, after `history`. The scores are for the mover. */
async function judge({
  fen = INITIAL_FEN,
  history = "",
  played,
  best,
  scores: [bestCp, playedCp],
  otherCp = bestCp,
}) {
  const [before, [move, ...reply]] = [split(history), split(played)];
  const search = ({ moves, bannedMoves }) => {
    const line = (cp: number, moves: string[]) => ({ lines: [{ score: { cp }, moves }] });
    if (bannedMoves) return line(otherCp, []);
    if (moves.length === before.length) return line(bestCp, split(best));
    return line(-playedCp, moves.join() === [...before, move].join() ? reply : []);
  };
  const start = new Referee(parseFen(fen), before).position;
  const [judgement] = await judgeMoves(
    { fen, moves: [...before, move] },
    [before.length, before.length + 1],
    search,
  );
  const earlier = before.map((each, i) => ({ ply: i + 1, move: each, color: i % 2 ? "black" : "red" }));
  expect(falseClaims({ fen, judgements: [...earlier, judgement] })).toEqual([]);
  const say = (options = {}) => describeJudgement(judgement, start, { notation: "iccs", ...options });
  return { judgement, start, say };
}

describe("a lost piece", () => {
  test("is the one that falls, not one of an even trade that follows", async () => {
    const { judgement, say } = await judge({
      history: "c3c4 g6g5 b2b4 h7e7 c0e2 h9g7 g3g4 i9h9 h2g2 g7f5 f0e1 g5g4 h0i2 g4g3",
      played: "i2h0 g3g2 h0g2 f5e3 g2e3 e7e3 b0c2 e3e5 i0i1 b9c7 i1i2 a9a8 a0a1",
      best: "g2f2",
      scores: [-100, -450],
    });
    expect(say()).toBe("loses the cannon on g2 to g3g2: it was already under attack");
    expect(say({ notation: "wxf" })).toMatch(/^loses the cannon on file 3 to P7\+1/);
    expect(say({ language: "zh-Hans", notation: "chinese" })).toBe("三路炮被卒７进１吃掉：此炮早已被捉");
    expect(say({ language: "zh-Hant", notation: "traditional" })).toMatch(/^三路炮被卒７進１吃掉/);
    expect(say({ language: "vi", notation: "wxf" })).toMatch(/^mất Pháo lộ 3 vì P7\+1/);
    expect(judgement.motifs![0]).toEqual({ name: "ignored-threat", squares: ["g3", "g2"] });
  });

  test("that falls later is said to, and is named where it stands on either board", async () => {
    const { judgement, start, say } = await judge({
      fen: "3k5/r8/9/9/9/9/9/9/2N6/4K4 w",
      played: "c1e2 a8e8 e0f0 e8e2 f0f1 e2e3 f1f0 e3e4 f0f1",
      best: "c1d3",
      scores: [-300, -900],
    });
    expect(say()).toBe(
      "loses the horse on e2 later, to a8e8 and then e8e2: after a8e8, a pin ties it to the general",
    );
    expect(describeReason(judgement.reason!, start, { board: "before" })).toMatch(
      /^loses the horse on c1 later/,
    );
  });

  test("must fit the size of the loss", async () => {
    const lines = {
      fen: "3k2b2/9/9/9/9/9/9/9/6R2/4K4 b",
      played: "d9d8 g1g9 d8d7 g9g6 d7d8 g6g5 d8d7",
      best: "g9e7",
    };
    const { say } = await judge({ ...lines, scores: [0, -250] });
    expect(say({ language: "zh-Hans", notation: "chinese" })).toMatch(/^7路底象被车三进八吃掉/);
    expect((await judge({ ...lines, scores: [0, -400] })).say()).toBe("g9e7 was better");
  });
});

describe("a positional fact", () => {
  const opening = { history: "h2e2", scores: [-30, -300] };
  const hollow = "c6c5 e2e6 b9c7 e6e4 h9g7 h0g2 i9h9 i0h0 a9b9 b0c2";

  test("is what the line played has and the better one lacks", async () => {
    const { judgement, say } = await judge({ ...opening, played: hollow, best: "h9g7 h0g2 i9h9 i0h0 b9c7" });
    expect(say()).toBe("after e2e6, Red gets a hollow cannon, face to face with the general");
    expect(judgement).toMatchObject({
      reason: { kind: "better-move" },
      motifs: [{ name: "hollow-cannon", squares: ["e2"] }],
    });
  });

  test("is not claimed if the better line has it too", async () => {
    const { judgement, say } = await judge({
      ...opening,
      played: hollow,
      best: hollow.replace("c6c5", "g6g5"),
    });
    expect([say(), judgement.motifs]).toEqual(["g6g5 was better", []]);
  });

  test("may be a trade into a book draw", async () => {
    const { say } = await judge({
      fen: "2bakab2/9/9/4p4/9/4P4/9/9/9/R4K3 w",
      played: "e4e5 e6e5 a0e0 f9e8 e0e5 c9e7 e5e6 e7c9 e6e5 c9a7",
      best: "a0a6",
      scores: [500, 60],
    });
    expect(say()).toBe("later, after e0e5, Red is left with a book draw");
  });
});

describe("a good move", () => {
  const quiet = { played: "h0g2 h9g7", best: "h0g2", scores: [20, 20] };

  test("is the only one if every other is a mistake", async () => {
    expect((await judge({ ...quiet, otherCp: -200 })).judgement.merit).toBe("only-move");
    expect((await judge({ ...quiet, otherCp: -40 })).judgement.merit).toBeUndefined();
  });

  test("is a sacrifice if the piece is taken and the game stays good", async () => {
    const lines = { history: "h2e2 h9g7", played: "e2e6 g7e6 h0g2", best: "e2e6" };
    expect((await judge({ ...lines, scores: [150, 150] })).say()).toBe(
      "a sound sacrifice of the cannon on e6",
    );
    expect((await judge({ ...lines, scores: [-300, -300] })).say()).toBeUndefined();
  });

  test("that mates has the mate's name", async () => {
    const { say } = await judge({
      history: "h2e2 h7e7 e2e6 e7e3 b2b4 a9a8",
      played: "b4e4",
      best: "b4e4",
      scores: [29_999, 29_999],
    });
    expect(say({ language: "zh-Hans" })).toBe("杀法：重炮");
  });
});

test("the turning points are the three costliest moves that changed the standing", () => {
  const moves = split("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7");
  const scores = [0, -140, 250, -600, -900, -950, 0];
  const judgements = moves.map((move, i) => ({
    ply: i + 1,
    color: i % 2 ? "black" : "red",
    move,
    grade: i === 4 ? "good" : "mistake",
    before: { cp: scores[i] },
    after: { cp: scores[i + 1] },
    lostChance: Math.abs(scores[i] - scores[i + 1]) / 1000,
    best: [],
  }));
  const review = assembleReview(INITIAL_FEN, judgements);
  expect(turningPoints(review).map((point) => describeSwing(point, { language: "zh-Hans" }))).toEqual([
    "由黑稍优转为红优",
    "由红优转为黑胜势",
    "由黑胜势转为均势",
  ]);
  const record = { tags: {}, fen: INITIAL_FEN, moves: moves.map((move) => ({ move })) };
  expect(annotateGame(record, review, { notation: "wxf" }).comment).toContain(
    "Turning points: 1... H8+7? from Black slightly better to Red better; 2. H2+3?",
  );
});

test.each([
  [INITIAL_FEN, "h0g2 h9g7", "Bring a new piece into play.", "the horse on h0"],
  ["4k4/R8/9/9/9/9/9/9/1R7/3K5 w", "b1b9", "You can force mate (double chariots).", "the chariot on b1"],
  ["4k4/9/1r3r3/9/9/2N6/9/9/9/3K5 w", "c4d6 e9f9 d6f7", "You can win material (fork).", "the horse on c4"],
  ["4k4/9/9/n8/9/R8/9/9/9/3K5 b", "a6c7", "One of your pieces is under attack.", "the horse on a6"],
  ["4k4/R8/9/r8/9/9/9/9/1R7/3K5 b", "a6b6", "Mate is threatened. Stop it.", "the chariot on a6"],
])("a hint in %s names the idea, then the piece, then the move", (fen, moves, idea, piece) => {
  const [position, line] = [parseFen(fen), split(moves)];
  expect(describeHint(findHint(position, line), position, { notation: "iccs" })).toEqual([
    idea,
    `Move ${piece}.`,
    `Play ${line[0]}.`,
  ]);
});

test.each([
  [["elephant"], [], " for an elephant"],
  [["pawn", "advisor", "pawn"], [], " for two pawns and an advisor"],
  [["pawn"], ["horse"], ", and a horse as well, for a pawn"],
])("what else is taken, %j and %j, is counted in words", (inReturn, besides, ending) => {
  const piece = { color: "red", role: "chariot", square: "a4" };
  const reason = { kind: "loses-piece", piece, captureIndex: 1, inReturn, besides, line: ["a0a4", "a9a4"] };
  expect(describeReason(reason, parseFen("r3k4/9/9/9/9/9/9/9/9/R2K5 w"), { notation: "iccs" })).toBe(
    `loses the chariot on a4 to a9a4${ending}`,
  );
});
