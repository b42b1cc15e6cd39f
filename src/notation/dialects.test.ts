import { describe, expect, test } from "vitest";
import { Position } from "../rules/position.ts";
import { formatMove, INITIAL_FEN, parseFen, parseMove, parseMoves } from "./index.ts";

const BLACK = INITIAL_FEN.replace(" w ", " b ");
const CANNONS = "3k5/9/9/9/9/4C4/9/4C4/9/4K4 w";
const THREE = "3k5/9/4P4/4P4/4P4/9/9/9/9/5K3 w";
const FOUR = "3k5/4P4/4P4/4P4/4P4/9/9/9/9/5K3 w";
const FIVE = "2Pk5/2P6/2P6/2P6/2P6/9/9/9/9/5K3 b".replace("2Pk5", "2P1k4").replace(" b", " w");
const TWO_FILES = "3k5/9/2P6/2P1P4/2P1P4/9/9/9/9/5K3 w";
const PALACE = "3k5/9/9/9/9/9/9/4B4/9/4KA3 w";
/** A pawn and a cannon on file 5, either of which can play `P5.4`. */
const BOTH = "3k5/9/4P4/9/9/9/9/9/4C4/4K4 w";

const read = (fen, texts, notation?) =>
  texts.split("|").map((text) => `${text} ${parseMove(parseFen(fen), text, notation)}`);
const all = (texts, move) => texts.split("|").map((text) => `${text} ${move}`);

describe("Vietnamese", () => {
  test.each([
    [INITIAL_FEN, "h2e2", "P2-5|p2-5|P2–5|P 2 - 5|Pháo 2 bình 5|phao 2 binh 5|PHÁO 2 BÌNH 5|Pháo 2-5"],
    [BLACK, "h9g7", `M8.7|Mã 8 tấn 7|Ma 8 tien 7|${"Mã 8 tiến 7".normalize("NFD")}`],
    [INITIAL_FEN, "c3c4", "B7.1|C7.1|Binh 7 tấn 1|Tốt 7 tấn 1|Chốt 7 tiến 1"],
    [INITIAL_FEN, "b2b1", "P8/1|Pháo 8 thoái 1|Pháo 8 lùi 1"],
    [PALACE, "e0e1", "Tg5.1|TG5.1|Tướng 5 tấn 1|Tuong 5 tan 1|Soái 5 tấn 1"],
    [PALACE, "e2g4", "T5.3|V5.3|Tượng 5 tấn 3|Tuong 5 tan 3|Voi 5 tấn 3"],
    [PALACE, "f0e1", "S4.5|Sĩ 4 tấn 5|Sỹ 4 tấn 5"],
    [CANNONS, "e4i4", "Pt-1|Pháo trước bình 1|Tiền pháo bình 1|Pt5-1"],
    [CANNONS, "e2e1", "Ps/1|Phao sau thoai 1|Hậu Pháo thoái 1"],
    [THREE, "e6d6", "Bg-6|Binh giữa bình 6|Trung binh bình 6"],
    [FOUR, "e6d6", "Bc-6"],
    [TWO_FILES, "c6b6", "Bg7-8|B7g-8|Tốt 7 giữa bình 8"],
  ])("%s %s is written and read as %s", (fen, move, texts) => {
    expect(formatMove(parseFen(fen), move, "vietnamese")).toBe(texts.split("|")[0]);
    expect(read(fen, texts, "vietnamese")).toEqual(all(texts, move));
    expect(read(fen, texts)).toEqual(all(texts, move));
  });

  test("a tone mark is believed", () => {
    expect(() => parseMove(parseFen(PALACE), "Tượng 5 tấn 1")).toThrow("is illegal");
  });

  test("a move that is also WXF is read in the notation given, or in that of its line", () => {
    const position = parseFen(BOTH);
    expect([undefined, "wxf", "vietnamese"].map((each) => parseMove(position, "P5.4", each))).toEqual([
      "e7f7",
      "e7f7",
      "e1e5",
    ]);
    expect(parseMoves(position, ["P5.4", "Tg4.1"])).toEqual(["e1e5", "d9d8"]);
    expect(parseMoves(position, ["P5.4", "K4+1"])).toEqual(["e7f7", "d9d8"]);
  });

  test("a pawn's illegal move in WXF does not move a cannon", () => {
    const position = Position.initial().play("h2e2").play("h9g7");
    expect(() => parseMove(position, "P5.4", "wxf")).toThrow("sideways");
  });
});

test.each([
  [INITIAL_FEN, "h2e2", "C25|c25"],
  [INITIAL_FEN, "e0e1", "G5+1|g5+1"],
  [INITIAL_FEN, "f0e1", "G4+5"],
  [INITIAL_FEN, "e3e4", "S5+1"],
  [CANNONS, "e4i4", "fC=1|FC.1|fc.1|Cf.1|+C1"],
  [CANNONS, "e2e1", "rC-1|bC-1|rc-1|Cr-1"],
  [THREE, "e7d7", "P+.6"],
  [THREE, "e6d6", "P5.6|mP.6"],
  [FOUR, "e8f8", "++.4"],
  [FOUR, "e7f7", "P+.4"],
  [FOUR, "e6f6", "P-.4"],
  [FOUR, "e5f5", "--.4"],
  [FIVE, "c7b7", "P7.8"],
  [FIVE, "c6b6", "P-.8"],
  [TWO_FILES, "c7c8", "7++1"],
  [TWO_FILES, "c6b6", "77.8|77=8"],
  [TWO_FILES, "e5f5", "5-.4"],
])("WXF as clubs and the federation write it: %s %s is %s", (fen, move, texts) => {
  expect(read(fen, texts)).toEqual(all(texts, move));
});
