import { expect, test } from "vitest";
import { qiju } from "../testing/cli.ts";

const PERPETUAL = ["--fen", "4k4/8R/9/9/9/9/9/9/9/rrBA1K3 w", "i8i9 e9e8 i9i8 e8e9", "i8i9 e9e8 i9i8 e8e9"];

function judge(args: string[], input?: string | Uint8Array) {
  const { status, stdout, stderr } = qiju(["judge", "--json", ...args], { input });
  return { status, stderr, ...JSON.parse(stdout) };
}

test("reads moves in any notation, with their numbers, from arguments and standard input", () => {
  expect(judge(["h2 e2", "h8+7", "-"], "2.马二进三 车９平８ *\n")).toEqual({
    status: 0,
    stderr: "",
    result: "*",
    reason: null,
    fen: "rnbakabr1/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R w - - 4 3",
    moves: ["h2e2", "h9g7", "h0g2", "i9h9"],
    patterns: [],
  });
});

test("names the mate", () => {
  const game = "h2e2 h7e7 e2e6 e7e3 b2b4 a9a8 b4e4";
  expect(judge([game]).patterns).toEqual(["double-cannons"]);
  expect(qiju(["judge", game]).stdout).toContain("Named mate: Double cannons (重炮)");
});

test("takes a WXF move that starts with a dash for a move, and anything else that does for an option", () => {
  expect(judge(["-C=4", "--fen", "3k5/9/9/9/9/4C4/9/4C4/9/4K4 w"]).moves).toEqual(["e2f2"]);
  expect(qiju(["judge", "--jsno"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--jsno") });
});

test("explains a perpetual check move by move", () => {
  const lines = qiju(["judge", "--notation", "wxf", ...PERPETUAL]).stdout.split("\n");
  expect(lines.slice(2, 4)).toEqual([
    "0-1 Black wins because Red gave perpetual check.",
    "  将 Red, 1. R1+1: the chariot on i9 checks the general on e9",
  ]);
});

test("rules on the last position, and mentions a verdict that play went past", () => {
  expect(judge([...PERPETUAL, "i8h8"])).toMatchObject({
    result: "*",
    earlierVerdict: { reason: "perpetual-check", ply: 8 },
  });
});

test("heeds the limit on moves without a capture", () => {
  expect(judge(["--move-limit", "1", "h2e2", "h9g7"])).toMatchObject({
    result: "1/2-1/2",
    reason: "no-capture-limit",
  });
});

test("judges the moves before an illegal one, and names it", () => {
  expect(judge(["h2e2", "马8进6", "h0g2"])).toMatchObject({
    status: 1,
    moves: ["h2e2"],
    stderr: expect.stringMatching(/^qiju: move 2: 马8进6 is illegal: .*leg.*\n$/),
  });
});

test("detects the encoding of standard input, and refuses more than a megabyte", () => {
  const gbk = Buffer.from("c5dab6fec6bdcee5", "hex");
  expect(judge(["-"], gbk).moves).toEqual(["h2e2"]);
  expect(qiju(["judge", "-"], { input: " ".repeat(2 ** 20 + 1) })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("1 MB"),
  });
});

test("--rules mainland forbids a mixture, and each rule book names the other's result", () => {
  const lap = "b4b9 e9e8 b9b5 h5h4 b5b8 e8e9 b8b4 h4h5";
  const game = ["--fen", "4k4/9/9/9/7c1/1R7/9/9/9/3K5 w", lap, lap];
  expect(judge(game)).toMatchObject({
    result: "1/2-1/2",
    otherwise: { ruleBook: "mainland", result: "0-1" },
  });
  const { stdout } = qiju(["judge", "--rules", "mainland", ...game]);
  expect(stdout).toContain("Black wins because Red checked, threatened mate or chased on every move.");
  expect(
    stdout
      .match(/^ {2}[将杀捉闲]/gm)
      ?.slice(0, 4)
      .join(""),
  ).toBe("  将  闲  捉  闲");
  expect(stdout).toContain("Under the Asian rules this would be a draw.");
});
