import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { FIXTURE_NAMES, fixture } from "../testing/fixtures.ts";
import { mainLine, outline } from "../testing/games.ts";
import { eachGame, readGames, streamGames } from "./read.ts";

const SAMPLE = {
  tags: { Title: "示例", Red: "甲", Black: "乙", Result: "1-0" },
  fen: INITIAL_FEN,
  comment: "开局示例\n第二行",
  moves: [
    { move: "h2e2", comment: "当头炮" },
    {
      move: "h9g7",
      variations: [
        [
          { move: "h7e7", comment: "顺炮" },
          { move: "h0g2", variations: [[{ move: "i0i1" }]] },
        ],
        [{ move: "b9c7" }],
      ],
    },
    { move: "h0g2" },
    { move: "i9h9", comment: "出车" },
  ],
};

const codes = ({ problems }) => problems.map(({ code }) => code);

describe("formats", () => {
  test.each([
    ...["v10", "v11", "v12", "v18"].map((version) => [`${version}.xqf`, "xqf"]),
    ...["chinese", "gbk", "wxf", "iccs", "uci", "winboard", "pychess"].map((name) => [`${name}.pgn`, "pgn"]),
    ["v1.cbr", "cbr"],
    ["v2.cbr", "cbr"],
    ["game.cbf", "cbf"],
    ["page.ubb", "dhtmlxq"],
    ["labelled.txt", "text"],
    ["game.json", "json"],
  ])("%s holds the sample game", (name, format) => {
    const read = readGames(fixture(name));
    expect([read.format, read.games, read.problems]).toEqual([format, [SAMPLE], []]);
  });

  test("an old library", () => {
    expect(readGames(fixture("old.cbl"))).toEqual({ format: "cbl", games: [SAMPLE, SAMPLE], problems: [] });
  });

  test("a library is read in display order, with its headings and without its deleted records", () => {
    const read = readGames(fixture("v3.cbl"));
    expect(read.games).toMatchObject([{ tags: { Title: "第一章" }, moves: [] }, SAMPLE]);
    expect(read.problems).toMatchObject([
      { severity: "note", code: "deleted" },
      { severity: "note", code: "heading", game: 1 },
    ]);
  });

  test("a .wxf file", () => {
    const { format, games } = readGames(fixture("game.wxf"));
    expect(format).toBe("wxf");
    expect(games[0].tags).toEqual({ Title: "Sample", Red: "Alpha", Black: "Beta", Result: "0-1" });
    expect([games[0].comment, outline(games[0].moves)]).toEqual(["Five minutes", "h2e2 h9g7{!} h0g2 i9h9"]);
  });

  test("a list of positions", () => {
    const { format, games } = readGames(fixture("positions.epd"));
    expect(format).toBe("fen");
    expect(games.map(({ fen, tags }) => [fen, tags.Title])).toEqual([
      ["3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1", "单车"],
      ["3k5/9/4P4/9/9/9/9/9/9/4K4 w - - 0 1", undefined],
      ["4k4/9/9/9/9/9/9/9/9/3K1N3 b - - 0 1", "horse"],
    ]);
  });

  test("DhtmlXQ's fen overrides binit, and games may follow one another", () => {
    const game = (fields) =>
      `[DhtmlXQ]${Object.entries(fields)
        .map(([key, value]) => `[DhtmlXQ_${key}]${value}[/DhtmlXQ_${key}]`)
        .join("")}[/DhtmlXQ]`;
    const fen = "3k5/9/9/9/9/9/9/9/9/4K3R b - - 0 1";
    const { games } = readGames(
      game({ binit: "99".repeat(32), fen, movelist: "3031", result: "和棋" }) + game({ movelist: "7242" }),
    );
    expect(games.map((one) => [one.fen, mainLine(one), one.tags.Result])).toEqual([
      [fen, "d9d8", "1/2-1/2"],
      [INITIAL_FEN.replace(" w", " b"), "h7e7", "*"],
    ]);
  });

  test("JSON may be fenced as in Markdown", () => {
    expect(readGames(`"Here" [it] is:\n\`\`\`json\n${fixture("game.json")}\`\`\``)).toMatchObject({
      games: [SAMPLE],
      problems: [],
    });
  });

  test("a bad line in a list of positions is reported, and costs no other", () => {
    const good = "3k5/9/9/9/9/9/9/9/9/4K4 w";
    const { games, problems } = readGames(
      [good, good.replace("/9/", "/4?4/"), good.replace("/9/9/9/", "/"), good].join("\n"),
    );
    expect([games.length, problems]).toMatchObject([
      2,
      [
        { code: "fen.piece", line: 2 },
        { code: "fen.rank-count", line: 3 },
      ],
    ]);
  });

  test("a marker of another format inside a PGN comment is only a comment", () => {
    expect(readGames("1. h2e2 {from [DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]} h9g7").format).toBe("text");
  });
});

describe("encodings", () => {
  test("Big5 with Hong Kong characters, and second bytes that look like a backslash or a brace", () => {
    const { encoding, games } = readGames(fixture("big5.pgn"));
    expect([encoding, games[0].tags.Red]).toEqual(["big5", "陳甲"]);
    expect(outline(games[0].moves)).toBe("h2e2{功蓋天下} h9g7 h0g2 i9h9 i0h0");
  });

  test.each(["gb18030", "big5"])("%s is found from names alone, and after much ASCII", (encoding) => {
    const name = encoding === "big5" ? "許銀川" : "许银川𠮷";
    const text = `[Red "x"]\n1. h2e2 {${"pad ".repeat(80_000)}} *\n[Red "${name}"]\n1. h2e2 *`;
    expect(readGames(iconv.encode(text, encoding))).toMatchObject({
      encoding,
      games: [{}, { tags: { Red: name } }],
    });
  });

  test("a given encoding overrides, and a wrong one is reported", () => {
    const bytes = iconv.encode('[Red "丁"]\n1. h2e2 *', "big5");
    expect(readGames(bytes, { encoding: "big5" }).games[0].tags.Red).toBe("丁");
    expect(codes(readGames(fixture("gbk.pgn"), { encoding: "utf-8" }))).toContain("encoding");
    expect(() => readGames("", { encoding: "latin1" })).toThrow(/not one of/);
  });

  test("UTF-8 that holds a replacement character is still UTF-8", () => {
    expect(readGames(Buffer.from('[Red "\ufffd"]\n*')).games[0].tags.Red).toBe("\ufffd");
  });

  test("random bytes are not taken for UTF-16", () => {
    const random = seededRandom(1);
    expect(codes(readGames(Uint8Array.from({ length: 20_000 }, () => random() * 256)))).toEqual([
      "unknown-format",
    ]);
  });

  test("a damaged byte does not cost a UTF-8 file its encoding", () => {
    const bytes = fixture("chinese.pgn");
    bytes[bytes.indexOf("甲")] = 0xff;
    expect(readGames(bytes)).toMatchObject({
      games: [{ moves: SAMPLE.moves }],
      problems: [{ code: "encoding", line: 3 }],
    });
  });
});

describe("the same file saved another way", () => {
  const widen = (text) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  const inComment = /(\{[^}]*\})/;
  const outsideComments = (text, change) =>
    text
      .split(inComment)
      .map((part, i) => (i % 2 ? part : change(part)))
      .join("");
  const ways = {
    "CR LF": (text) => text.replaceAll("\n", "\r\n"),
    CR: (text) => text.replaceAll("\n", "\r"),
    BOM: (text) => `\ufeff${text}`,
    "UTF-16LE": (text) => iconv.encode(text, "utf-16le", { addBOM: true }),
    "UTF-16LE without a BOM": (text) => iconv.encode(text, "utf-16le"),
    "UTF-16BE without a BOM": (text) => iconv.encode(text, "utf-16be"),
    GB18030: (text) => iconv.encode(text, "gb18030"),
    "blank lines": (text) => `\n\n${outsideComments(text, (part) => part.replaceAll("\n", "\n\n"))}`,
    "no last line end": (text) => text.trimEnd(),
    "padded with zeros": (text) => text + "\0".repeat(3000),
    "a title": (text) => `1990年 全国赛 第1局 (炮二平五)\n${text}`,
    "full width": (text) => widen(text).replaceAll(" ", "\u3000"),
    "capital tags": (text) => text.replace(/\[\/?\w+/g, (name) => name.toUpperCase()),
    "small tags": (text) => text.replace(/\[\/?\w+/g, (name) => name.toLowerCase()),
  };
  const names = ["chinese.pgn", "wxf.pgn", "iccs.pgn", "pychess.pgn", "labelled.txt", "page.ubb"];
  test.each(Object.keys(ways))("%s", (way) => {
    for (const name of names) {
      const { games, problems } = readGames(Buffer.from(ways[way](fixture(name).toString())));
      expect([games, problems], name).toEqual([[SAMPLE], []]);
    }
  });
});

describe("streams", () => {
  test.each(FIXTURE_NAMES)("%s reads the same in chunks of 7 bytes", async (name) => {
    const bytes = fixture(name);
    const chunks = Array.from({ length: Math.ceil(bytes.length / 7) }, (_, i) =>
      bytes.subarray(7 * i, 7 * i + 7),
    );
    const items = [];
    for await (const item of streamGames(chunks)) items.push(item);
    expect(items).toEqual([...eachGame(bytes)]);
  });

  test.each(["gbk.pgn", "page.ubb", "labelled.txt"])(
    "%s, many times over, gives games before its end",
    async (name) => {
      const copies = Math.ceil(300_000 / fixture(name).length);
      const bytes = fixture(name);
      let sent = 0;
      function* chunks() {
        for (; sent < copies; sent++) yield bytes;
      }
      const sentAt = [];
      for await (const { game, problems } of streamGames(chunks())) {
        expect([outline(game.moves), problems.length]).toEqual([outline(SAMPLE.moves), 0]);
        sentAt.push(sent);
      }
      expect(sentAt.length).toBe(copies);
      expect(sentAt[0]).toBeLessThan(copies);
    },
  );
});

describe("damage", () => {
  test("an illegal side line costs nothing else, and is kept as text", () => {
    const { games, problems } = readGames(
      "1. h2e2 h9g7 (1... h7h3 {why} 2. a0a9) (1... h7e7 2. a0a5 i9i8) 2. h0g2",
    );
    expect(outline(games[0].moves)).toBe(
      "h2e2 h9g7 (h7h3{why\nUnread: 2. a0a9}) (h7e7{Unread: 2. a0a5 i9i8}) h0g2",
    );
    expect(problems).toMatchObject([
      { code: "illegal-move", game: 1, line: 1, column: 34, ply: 3, text: "a0a9" },
      { code: "illegal-move", text: "a0a5" },
    ]);
  });

  test("a legal variation of an illegal move continues the line", () => {
    const read = readGames("1. h2e2 a9a1 (1... h7e7 2. h0g2) (1... h9g7) 2. b0c2");
    expect(outline(read.games[0].moves)).toBe("h2e2{Unread: 1... a9a1 2. b0c2} h7e7 (h9g7) h0g2");
    expect(codes(read)).toEqual(["illegal-move", "promoted"]);
  });

  test.each([
    ["1. h2e2 {never closed\nh9g7 *", "unclosed-comment"],
    ["1. h2e2 (1. c3c4 h9g7 *", "unclosed-variation"],
    ['[FEN "9/9/9 w"]\n1. h2e2 *', "fen.rank-count"],
    ['[Site "open\n1. h2e2 *', "bad-tag"],
    ["1. h2e2 h2e2 *", "illegal-move"],
  ])("%j does not cost the next game", (damaged, code) => {
    const { games, problems } = readGames(
      `[Event "a"]\n${damaged}\n\n[Event "b"]\n1. c3c4 {fine} *\n[Event "c"]\n*`,
    );
    expect(games.map(({ tags }) => tags.Event)).toEqual(["a", "b", "c"]);
    expect(outline(games[1].moves)).toBe("c3c4{fine}");
    expect(problems).toMatchObject([{ code, game: 1, line: 2 }]);
  });

  test("a tag inside a comment that is closed stays in the comment", () => {
    const { games } = readGames('1. h2e2 {see\n[Event "other"]\n} h9g7');
    expect(games.map(({ moves }) => outline(moves))).toEqual(['h2e2{see\n[Event "other"]} h9g7']);
  });

  test("a position without a general is played, and listed", () => {
    const read = readGames('[FEN "3k5/9/9/9/9/9/9/9/9/8R w"]\n1. 车一平六 将4平5');
    expect([mainLine(read.games[0]), codes(read)]).toEqual(["i0d0 d9e9", ["setup.missing-general"]]);
  });

  test("the moves overrule the FEN's side to move, and that is reported", () => {
    const read = readGames('[FEN "3k5/9/9/9/9/9/9/9/9/4K3R w"]\n1. 将4进1 车一进八');
    expect([mainLine(read.games[0]), codes(read)]).toEqual(["d9d8 i0i8", ["wrong-side"]]);
  });

  test.each(["v18.xqf", "v2.cbr", "game.cbf", "old.cbl", "game.json"])(
    "%s cut short gives an error and its beginning",
    (name) => {
      const bytes = fixture(name);
      const { games, problems } = readGames(
        bytes.subarray(0, bytes.length - (name.endsWith("cbf") ? 90 : 8)),
      );
      expect(mainLine(games[0])).toBe("h2e2 h9g7 h0g2 i9h9");
      expect(problems.some(({ severity }) => severity === "error")).toBe(true);
    },
  );

  test("a branch without a parent is kept as text", () => {
    const read = readGames(
      "[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][DhtmlXQ_move_5_1_5]7242[/DhtmlXQ_move_5_1_5]",
    );
    expect([codes(read), read.games[0].comment]).toEqual([["misplaced"], "Unread move_5_1_5: 7242"]);
  });

  test.each([
    ["", "no-games", /empty/],
    ["Dear all, seat a1 is free.", "no-games", /no game/],
    ["PK\x03\x04", "unknown-format", /archive/],
    ["\0".repeat(100), "unknown-format", /binary/],
    ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "fen.rank-count", /Western chess/],
    ['{"name": "x"}', "json", /neither/],
  ])("%j is named for what it is", (text, code, message) => {
    expect(readGames(Buffer.from(text))).toMatchObject({
      games: [],
      problems: [{ code, message: expect.stringMatching(message) }],
    });
  });
});
