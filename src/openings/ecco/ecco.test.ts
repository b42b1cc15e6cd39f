import { Converter } from "opencc-js";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../base/languages.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { encodeMove, mirrorMove } from "../../rules/codes.ts";
import { hasShared, sharedLines } from "../../testing/shared.ts";
import { eccoCode } from "./classify.ts";
import { ECCO_CODES, eccoFamily, eccoName, termsOf, withOpeningTags } from "./names.ts";

const encode = (line) => line.split(" ").filter(Boolean).map(encodeMove);
const codeOf = (line, fen = INITIAL_FEN) => eccoCode(fen, encode(line));
const rows = (name) => sharedLines(name).flatMap((line) => (line.startsWith("#") ? [] : [line.split("\t")]));

test.each([
  ["", undefined],
  ["e3e4", "A00"],
  ["h2e2", "B00"],
  ["b2e2 b7e7", "D00"],
  ["b2e2 h7e7", "D50"],
  ["c3c4 b7c7", "E10"],
  ["h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6", "C30"],
  ["h2e2 b9c7 c3c4 g6g5 h0g2 h9g7 i0h0 i9h9 h0h6", "C30"],
  ["g3g4 h9g7 h0g2", "E00"],
  ["h0g2 h9g7 g3g4", "A40"],
])("%s is %s", (line, code) => expect(codeOf(line)).toBe(code));

test("only the usual start has codes, whatever its counters", () => {
  expect(codeOf("h2e2", INITIAL_FEN.replace("RNBAKABNR", "R1BAKABNR"))).toBeUndefined();
  expect(codeOf("h7e7", INITIAL_FEN.replace(" w", " b"))).toBeUndefined();
  expect(codeOf("h2e2", INITIAL_FEN.replace("0 1", "3 9"))).toBe("B00");
});

test.skipIf(!hasShared)("each published line earns its code and its name", () => {
  for (const [code, name, line] of rows("reference/ecco.tsv")) {
    expect(eccoName(code, "zh-Hans").name).toBe(name);
    if (line) expect(codeOf(line)).toBe(code);
  }
});

test.skipIf(!hasShared)("95% of the tagged games get their tag, and a mirror image the same code", () => {
  const games = rows("cases/ecco-games.tsv");
  const codes = games.map(([, line]) => codeOf(line));
  expect(games.filter(([tag], n) => tag === codes[n]).length / games.length).toBeGreaterThanOrEqual(0.95);
  expect(games.map(([, line]) => eccoCode(INITIAL_FEN, encode(line).map(mirrorMove)))).toEqual(codes);
});

test("no character of a name is lost in translation, and no two codes share a name", () => {
  for (const code of ECCO_CODES) {
    const { opening, variation = "" } = eccoName(code, "zh-Hans");
    const terms = [...termsOf(opening, true), ...termsOf(variation, false)];
    expect(terms.join("").replace("^", "")).toBe(opening + variation);
  }
  for (const language of LANGUAGES) {
    expect(new Set(ECCO_CODES.map((code) => eccoName(code, language).name)).size).toBe(260);
  }
  expect(eccoName("C37", "en").name).toBe(
    "Central Cannon, Cross-River Chariot, Both 7th Pawns vs Screen Horses, Left Riverbank Horse: Red's 7th-File Horse vs Black's Right Elephant",
  );
  expect(eccoName("C00", "vi").name).toBe("Pháo đầu đối Bình phong mã");
  expect(["A39", "C99", "D29", "D30"].map((code) => eccoFamily(code, "en"))).toEqual([
    "Elephant Opening",
    "Central Cannon vs Screen Horses",
    "Same-Side Cannons",
    "Opposite Cannons",
  ]);
  expect(eccoName("A09", "en")).toBeUndefined();
});

test("the traditional names are those of OpenCC", () => {
  const convert = Converter({ from: "cn", to: "tw" });
  for (const code of ECCO_CODES) {
    expect(eccoName(code, "zh-Hant").name).toBe(convert(eccoName(code, "zh-Hans").name));
  }
});

test("tags are filled only where they are missing", () => {
  const moves = "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 g3g4".split(" ").map((move) => ({ move }));
  const fill = (tags) => withOpeningTags({ fen: INITIAL_FEN, moves, tags }, "zh-Hans").tags;
  expect(fill({ ECCO: "?" })).toEqual({ ECCO: "D26", Opening: "顺炮直车对横车", Variation: "红进三兵" });
  expect(fill({ ECCO: "D20" })).toEqual({ ECCO: "D20", Opening: "顺炮直车对横车" });
  expect(fill({ Opening: "顺炮 红进三兵" })).toEqual({ ECCO: "D26", Opening: "顺炮 红进三兵" });
});
