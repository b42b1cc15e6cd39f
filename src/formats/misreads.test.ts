// Text that stands where a move or a position belongs is either read or reported.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatFen, INITIAL_FEN } from "../notation/fen.ts";
import { NOTATIONS } from "../notation/move-name.ts";
import { formatMoves } from "../notation/moves.ts";
import { Position } from "../rules/position.ts";
import { mainLine, outline } from "../testing/games.ts";
import { fullRun, hasShared, sharedLines, sharedPath } from "../testing/shared.ts";
import { readGames } from "./read.ts";
import { writeGames } from "./write.ts";

const BOARD = "3k5/4a4/9/9/2r6/9/9/4B4/9/2N1K4";
const BLACK = `${BOARD} b - - 0 1`;
const SIX = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7";

function clean(input) {
  const { games, problems } = readGames(input);
  expect([games.length, problems]).toEqual([1, []]);
  return games[0];
}

const faults = (input, options?) =>
  readGames(input, options).problems.map(({ code, line, column }) => [code, line, column].join(" ").trim());

const WORDS = {
  ...{ Tg: "Tướng", S: "Sĩ", T: "Tượng", M: "Mã", X: "Xe", P: "Pháo", B: "Tốt" },
  ...{ t: "trước", g: "giữa", s: "sau", ".": "tấn", "/": "thoái", "-": "bình" },
};
const inWords = (name) => name.replace(/Tg|./g, (part) => `${WORDS[part] ?? part} `).trim();

describe("one unreadable move", () => {
  const layouts = [
    (n, red, black) => `${n}. ${red} ${black} `,
    (n, red, black) => `${n}.${red}  ${black}\n`,
    (n, red, black) => `${n}、${red}\n${black}\n`,
    (n, red, black) => `${n}. ${red} {a}\n${black && `${n}... ${black} {b}`}\n`,
    (n, red, black) => `${n}\n\n${red}\n\n${black}\n\n`,
    (n, red, black) => `${n}\t${red}\t${black}\n`,
  ];
  const tokens =
    "??? ? (?) □□□□ Z9+9 X9?9 j9k9 H23 C2 炮二平 马十进三 某某 xyz unreadable @@ -- 1234 N/A a,b 😀";
  const scoreSheet = fc.record({
    picks: fc.array(fc.nat(), { minLength: 1, maxLength: 30 }),
    skipped: fc.constantFrom(0, 0, 4),
    notation: fc.constantFrom(...NOTATIONS, "words"),
    layout: fc.constantFrom(...layouts),
    tagged: fc.boolean(),
    ending: fc.constantFrom("", "*", "1-0"),
  });

  function play({ picks, skipped, notation, layout, tagged, ending }) {
    let [start, position] = [Position.initial(), Position.initial()];
    const moves = [];
    for (const [ply, pick] of [...Array(skipped).fill(picks[0]), ...picks].entries()) {
      const legal = position.legalMoves();
      if (legal.length === 0) break;
      if (ply === skipped) start = position;
      if (ply >= skipped) moves.push(legal[pick % legal.length]);
      position = position.play(legal[pick % legal.length]);
    }
    const names = formatMoves(start, moves, notation === "words" ? "vietnamese" : notation);
    const head = `${tagged ? '[Event "x"]\n' : ""}${skipped ? `${formatFen(start)}\n` : ""}`;
    const write = (all) =>
      head +
      all.map((red, i) => (i % 2 ? "" : layout(start.moveNumber + i / 2, red, all[i + 1] ?? ""))).join("") +
      ending;
    return { moves, names: notation === "words" ? names.map(inWords) : names, write };
  }

  test("in any place, notation and layout, always gives a problem on its line or the next move's", () => {
    fc.assert(
      fc.property(scoreSheet, fc.nat(), fc.constantFrom(...tokens.split(" ")), (sheet, pick, token) => {
        const { moves, names, write } = play(sheet);
        fc.pre(moves.length > 0);
        expect(readGames(write(names)).games.map(mainLine)).toEqual([moves.join(" ")]);
        const at = pick % names.length;
        const text = write(names.with(at, token));
        const line = write(names.with(at, "§")).split("§")[0].split("\n").length;
        const { games, problems } = readGames(text);
        const near = problems.filter(
          (one) => one.severity !== "note" && one.line >= line && one.line <= line + 4,
        );
        expect(near, text).not.toEqual([]);
        // Nothing is invented either: what is read is the game up to that move.
        if (at > 0) expect(games.map(mainLine), text).toEqual([moves.slice(0, at).join(" ")]);
      }),
      { numRuns: fullRun ? 20_000 : 400 },
    );
  });

  test.each([
    ["H2+3 H8+7 P3+1 Z98 Z12 P3+1 H8+7", "unreadable-move 1 16"],
    ["Z2.5 H8+7 H2+3", "unreadable-move 1 1"],
    ["1\n\n1234\n", "unreadable-move 3 1"],
    ["H2+3 H8+7 P3+1 foo P3+1 H8+7", "unread-text 1 16"],
    ["炮二平五 马8进7 ???? 车9平8 车一平二", "unreadable-move 1 11"],
    ["1. Pháo 2 bình 5 Mã 8 xyz 7", "unreadable-move 1 18"],
    ["1. C2.5 H8+7 2. H2+3 (2. zzz R9.8 3. R1.2) R9.8", "unreadable-move 1 26"],
    ["1. C2.5 H8+7 1-0\n1. zzz H8+7 2. H2+3 0-1", "unreadable-move 2 4"],
    ["1. C2.5 H8+7 2. H2+3 X9.1 3. R1.2", "unreadable-move 1 22"],
    ["1. P2-5 M8.7 2. M2.3 R9.8 3. X1-2", "unreadable-move 1 22"],
    ["1. G4+5 G4+5 2. K5.4 G5.4", "unreadable-move 1 22"],
  ])("%j", (text, fault) => {
    expect(faults(text)).toEqual([fault]);
  });

  test.each([
    "1. 炮二平五 马8进7 2. 马二进三 红方先手",
    "1. C2.5 H8+7 2. H2+3 Black resigns",
    "1. C2.5 H8+7 2. H2+3 !",
    "要点：\n1. 出车要快\n2. 马要活\n\n1. 炮二平五 马8进7\n2. 马二进三\n小结：\n1. 中炮\n2. 屏风马\n3. 出车",
    "1. 炮二平五 马8进7\n12\n2. 马二进三",
  ])("but a remark is none: %j", (text) => {
    expect(mainLine(clean(text))).toBe("h2e2 h9g7 h0g2");
  });
});

describe("a gap in the numbers", () => {
  test.each([
    ["1. H2+3 H8+7 3. P7+1 P7+1 4. H8+7", "h0g2 h9g7", "missing-move 1 17"],
    ["1. H2+3 2. P7+1 P7+1", "h0g2", "missing-move 1 12"],
    ["1\n马二进三\n马8进7\n3\n兵七进一\n卒7进1", "h0g2 h9g7", "missing-move 5 1"],
    ["5. H2+3 H8+7 6. P3+1", "h0g2 h9g7 g3g4", "numbering 1 4"],
    ["1. H2+3 H8+7 22. P3+1 P3+1 3. H8+7", "h0g2 h9g7 g3g4 c6c5 b0c2", "numbering 1 18"],
    ["1. H2+3 H8+7\n\n1. P3+1 P3+1", "h0g2 h9g7 g3g4 c6c5", "numbering 3 4"],
  ])("%j", (text, moves, fault) => {
    expect([readGames(text).games.map(mainLine), faults(text)]).toEqual([[moves], [fault]]);
  });

  test("is an error even where all the later moves are legal, and they are kept", () => {
    const rest = [3, 4, 5, 6, 7, 8].map((n) => (n % 2 ? `${n}. R9+1 R1+1` : `${n}. R9-1 R1-1`));
    const { games, problems } = readGames(`1. C2.5 H8+7 ${rest.join(" ")}`);
    expect(games[0].moves).toHaveLength(14);
    expect(problems).toMatchObject([{ severity: "error", message: expect.stringContaining("from 1 to 3") }]);
  });
});

describe("dialects", () => {
  test.each([
    "1. P2-5 M8.7 2. M2.3 X9-8 3. X1-2 M2.3",
    "1.p2–5 m8.7\n2.m2.3 x9–8\n3.x1–2 m2.3",
    "1) P2-5 - M8.7\n2) M2.3 - X9-8\n3) X1-2 - M2.3",
    "Pháo 2 bình 5, Mã 8 tấn 7, Mã 2 tấn 3, Xe 9 bình 8, Xe 1 bình 2, Mã 2 tấn 3.".normalize("NFD"),
    "1. phao 2 binh 5 ma 8 tien 7 2. ma 2 tien 3 xe 9 binh 8 3. xe 1 binh 2 ma 2 tien 3",
    "Nước 1: Đỏ: P2-5 Đen: M8.7\nNước 2: Đỏ: M2.3 Đen: X9-8\nNước 3: Đỏ: X1-2 Đen: M2.3",
    "C25 H8+7 H2+3 R98 R12 H2+3",
    "1. Red: C25 Black: h8+7\n2. Red: H2+3 Black: r98\n3. Red: R12 Black: h2+3",
    "1\nC2=5\nh8+7\n2\nH2+3\nr9=8\n3\nR1=2\nh2+3",
  ])("%j", (text) => {
    expect(outline(clean(text).moves)).toBe(SIX);
  });

  test("a Vietnamese score sheet with names, prose and a result", () => {
    const prose = "Đen có thể đi B7.1 rồi M2.3, cũng tốt.";
    const game = clean(`Đỏ: An\nBên Đen: Bình\n1. P2-5 M8.7\n${prose}\n2. M2.3 X9-8 Đỏ thắng`);
    expect(game.tags).toEqual({ Red: "An", Black: "Bình", Result: "1-0" });
    expect(outline(game.moves)).toBe(`h2e2 h9g7{${prose}} h0g2 i9h9`);
  });

  test("an opening's code is not a move without its sign", () => {
    expect(clean("C42 中炮过河车\n1. C25 H8+7")).toMatchObject({
      comment: "C42 中炮过河车",
      moves: [{}, {}],
    });
  });

  test.each([
    [INITIAL_FEN, "1. G4+5 G4+5 2. K5.4", "f0e1 d9e8 e0f0"],
    [INITIAL_FEN, "1. G5+1 A4+5 2. S5+1", "e0e1 d9e8 e3e4"],
    ["3k5/9/2P6/2P1P4/2P1P4/9/9/9/9/5K3 w", "77.8 K4+1 5-.4", "c6b6 d9d8 e5f5"],
    ["3k5/9/2P6/2P1P4/2P1P4/9/9/9/9/5K3 w", "1. 77=8 K4+1 2. 5-=4", "c6b6 d9d8 e5f5"],
    ["3k5/4P4/4P4/4P4/4P4/9/9/9/9/5K3 w", "1.--.4", "e5f5"],
    ["3k5/9/4P4/4P4/4P4/9/9/9/9/5K3 w", "1. P5.4 K4+1", "e6f6 d9d8"],
  ])("%s %s", (fen, text, moves) => {
    expect(mainLine(clean(`${fen}\n${text}`))).toBe(moves);
  });

  test("a move that is legal in two notations is settled by the rest of the text, or else reported", () => {
    const both = "3k5/9/4P4/9/9/9/9/9/4C4/4K4 w\n1. P5.4";
    expect(mainLine(clean(`${both} Tg4.1`))).toBe("e1e5 d9d8");
    expect(mainLine(clean(`${both} K4+1`))).toBe("e7f7 d9d8");
    expect(mainLine(clean(`[Format "Vietnamese"]\n${both}`))).toBe("e1e5");
    expect(readGames(`1. P2-5 M8.7 *\n${both}`).games.map(mainLine)).toEqual(["h2e2 h9g7", "e1e5"]);
    expect(faults(both)).toEqual(["ambiguous-notation 2 4"]);
  });

  test.skipIf(!hasShared)(
    "master games survive a round trip through Vietnamese",
    { timeout: 600_000 },
    () => {
      const lines = sharedLines("games/masters.txt").filter((_, index) => fullRun || index % 100 === 0);
      const played = lines.map((line) => line.split(" ").slice(1));
      const games = played.map((moves) => ({
        tags: {},
        fen: INITIAL_FEN,
        moves: moves.map((move) => ({ move })),
      }));
      const { text } = writeGames(games, { format: "text", notation: "vietnamese" });
      for (const written of [text, text.replace(/[A-Z]\S+/g, inWords)]) {
        const read = readGames(written);
        expect(read.problems).toEqual([]);
        expect(read.games.map(mainLine)).toEqual(played.map((moves) => moves.join(" ")));
      }
      expect(games).toHaveLength(fullRun ? 20_000 : 200);
    },
  );
});

describe("positions", () => {
  test.each([
    [`https://www.chessdb.cn/query/?${BOARD}_b`, ""],
    [`https://www.chessdb.cn/query/?${BOARD}%20b%20moves%20c5c0%20e2c0`, "c5c0 e2c0"],
    [`chessdb.cn/query_en/?${BOARD} b moves c5c0e2c0`, "c5c0 e2c0"],
    [`https://www.pychess.org/analysis/xiangqi?fen=${BOARD}_b_-_-_0_1&ply=3`, ""],
    [`https://www.pychess.org/editor/xiangqi?fen=${encodeURIComponent(BLACK)}`, ""],
    [`看这个：https://xiangqiai.com/#/${BOARD}+b+moves+c5c0e2c0。`, "c5c0 e2c0"],
    [`[局面](https://xiangqiai.com/#/${BOARD}%20b)\n1. 车3进5`, "c5c0"],
    [`${BOARD}_b`, ""],
    [`局面${BOARD} 黑先`, ""],
    [`"${BOARD.replaceAll("/", " / ")}, b"`, ""],
    [`[SetUp "${BLACK}"]`, ""],
  ])("%s", (text, moves) => {
    const game = clean(text);
    expect([game.fen, mainLine(game)]).toEqual([BLACK, moves]);
  });

  test.each([
    "3将5/4士4/9/9/2車6/9/9/4相4/9/2马1帅4 黑",
    "起始局面３將５／４士４／９／９／２車６／９／９／４相４／９／２傌１帥４",
    BOARD.replaceAll("/", "\\"),
    "3k5/4a4/9/9/2r",
    `${BOARD} x - - 0 1`,
    "FEN: rnbakabnr/9",
    "https://xiangqiai.com/#/3k5/4a4/9/9%20b",
    "https://www.pychess.org/analysis/xiangqi?fen=oops",
  ])("%s is reported, and its moves are not played from the standard start", (position) => {
    const { games, problems } = readGames(`残局\n${position}\n1. 帅五进一`);
    expect(problems).toMatchObject([{ severity: "error", code: expect.stringMatching(/^fen\./), line: 2 }]);
    expect(games).toMatchObject([{ moves: [], comment: expect.stringContaining("帅五进一") }]);
  });

  test("a drawn board is reported", () => {
    const ranks = ["┌┬┬┬将┬┬┬┐", ...Array(8).fill("├┼┼┼┼┼┼┼┤"), "└┴┴┴帅┴车┴┘"];
    expect(faults(`${ranks.join("\n")}\n1. 帅五进一`)).toEqual(["unread-position 1"]);
  });

  test("a link without a position is a comment", () => {
    const link = "http://www.example.com/2021/1/2/view_m_12345.html?k=1";
    expect(clean(`${link}\n1. 炮二平五`).comment).toBe(link);
  });
});

describe.skipIf(!hasShared)("the shared inputs", () => {
  const rows = sharedLines("cases/inputs/EXPECTED.jsonl").map((line) => JSON.parse(line));
  const input = (file) => readFileSync(sharedPath(`cases/inputs/${file}`));

  test.each(rows.filter((row) => row.moves))("$file", ({ file, moves, fen = INITIAL_FEN, comments = [] }) => {
    const game = clean(input(file));
    expect([game.fen, mainLine(game)]).toEqual([fen, moves.join(" ")]);
    expect([game, ...game.moves].flatMap(({ comment }) => comment ?? [])).toEqual(comments);
  });

  test("those that have no moves to compare", () => {
    expect(faults(input("chinese-fen.txt"))).toEqual(["fen.piece 1"]);
    expect(clean(input("long-title.xqf")).tags.Title).toMatch(/李某某$/);
    expect(writeGames([clean(input("c1-control.pgn"))], { format: "json" }).text).toContain("A\\u009b2J");
  });
});
