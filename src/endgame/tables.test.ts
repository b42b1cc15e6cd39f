import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seal, unseal } from "../base/container.ts";
import { seededRandom } from "../base/random.ts";
import { formatFen, parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { countsOf, referenceEndings } from "../testing/endgame-reference.ts";
import { fullRun, hasShared } from "../testing/shared.ts";
import { scatter } from "../testing/sparse-positions.ts";
import { buildTables, endingOf, planTables, Tablebase, verifyTables } from "./index.ts";
import { Layout } from "./layout.ts";
import { formatMaterial, parseMaterial } from "./material.ts";
import { PackedTable, packTable } from "./table.ts";

const files = new Map();

function tablesFor(...endings) {
  for (const ending of endings) buildTables(ending, files);
  return new Tablebase(files);
}

function filesFor(ending) {
  const own = new Map();
  buildTables(ending, own);
  return own;
}

const faultOf = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

/** Every position reachable from `start`, solved by iterating over `Position`s: no index, and no move taken back. */
function solvePlainly(start) {
  const keyOf = (position) => formatFen(position).split(" - ")[0];
  const nodes = new Map([[keyOf(start), { position: start }]]);
  for (const node of nodes.values()) {
    node.next = node.position.legalMoves().map((move) => {
      const position = node.position.play(move);
      if (!nodes.has(keyOf(position))) nodes.set(keyOf(position), { position });
      return nodes.get(keyOf(position));
    });
  }
  for (let plies = 0, found = true; found; plies++) {
    const decided = [...nodes.values()].filter(
      ({ next, plies: known }) =>
        known === undefined &&
        (plies % 2 === 1 ? next.some((n) => n.plies % 2 === 0) : next.every((n) => n.plies % 2 === 1)),
    );
    for (const node of decided) node.plies = plies;
    found = decided.length > 0;
  }
  return [...nodes.values()];
}

describe("results", () => {
  test("agree with a plain solution of pawn against advisor", () => {
    const tables = tablesFor("KPKA");
    const nodes = solvePlainly(parseFen("4k4/4a4/9/4P4/9/9/9/9/9/4K4 w"));
    expect(nodes.filter(({ plies }) => plies > 10).length).toBeGreaterThan(0);
    const wrong = nodes.filter(({ position, plies }) => {
      const { result, mateIn } = tables.outcome(position);
      return plies === undefined
        ? result !== "draw"
        : result !== (plies % 2 ? "win" : "loss") || mateIn !== (plies + 1) >> 1;
    });
    expect(wrong.map(({ position }) => formatFen(position))).toEqual([]);
  });

  test("are the same in a mirror and with the colours exchanged", () => {
    const tables = tablesFor("KCAKB", "KPPK");
    fc.assert(
      fc.property(fc.constantFrom("KCAkb", "KPPk"), fc.integer(), (letters, seed) => {
        const position = scatter(letters, seededRandom(seed));
        const spread = (each) => tables.moves(each).map(({ result, mateIn }) => `${result} ${mateIn}`);
        expect(spread(position.mirrored())).toEqual(spread(position));
        expect(spread(position.colorsSwapped())).toEqual(spread(position));
      }),
    );
  });

  test("follow the classical verdicts on a lone horse", () => {
    const tables = tablesFor("KNKA", "KNKB");
    const start = parseFen("9/9/3ak4/9/9/9/9/9/9/N2K5 w");
    expect(tables.outcome(start)).toEqual({ result: "win", mateIn: 19 });
    const line = tables.line(start);
    expect(line).toHaveLength(37);
    expect(line.reduce((position, move) => position.play(move), start).legalMoves()).toEqual([]);
    expect(tables.outcome(parseFen("4k4/9/4b4/9/9/2N6/9/9/9/4K4 b"))).toEqual({
      result: "draw",
      mateIn: null,
    });
  });

  test("include the wins of a side with no attacker, by stalemate, also after a capture", () => {
    const tables = tablesFor("KNPAAK");
    expect(tables.outcome(parseFen("4k4/9/9/9/9/9/9/9/4N4/3AKA3 w"))).toEqual({ result: "loss", mateIn: 0 });
    expect(tables.moves(parseFen("3k5/9/9/9/9/9/9/9/4N4/3AKA3 b"))[0]).toEqual({
      move: "d9e9",
      result: "win",
      mateIn: 1,
    });
    expect(tables.moves(parseFen("3kP4/9/9/9/9/9/9/9/4N4/3AKA3 b"))[0]).toEqual({
      move: "d9e9",
      result: "win",
      mateIn: 1,
    });
    expect(verifyTables(fullRun ? "KNPAAK" : "KNAAK", files).at(-1).weakToMove.wins).toBeGreaterThan(0);
  });

  test.each(fullRun ? ["KRCKAB", "KNNKBB", "KRABKA", "KPBBKB"] : ["KRPK", "KPBKB"])(
    "of %s pass the verifier",
    (ending) => {
      tablesFor(ending);
      expect(verifyTables(ending, files).at(-1).strongToMove.wins).toBeGreaterThan(0);
    },
  );

  test.skipIf(!hasShared)("agree with the reference counts and longest wins", () => {
    expect(referenceEndings()).toHaveLength(38);
    for (const { ending, counts, longest } of referenceEndings().filter(
      ({ counts }) => fullRun || counts[0] < 24_000,
    )) {
      const tables = tablesFor(ending);
      const summary = verifyTables(ending, files).at(-1);
      expect([ending, ...countsOf(summary), summary.longest?.mateIn]).toEqual([
        ending,
        ...counts,
        longest?.mateIn,
      ]);
      if (longest) expect(tables.outcome(parseFen(longest.fen)).mateIn).toBe(longest.mateIn);
    }
  });
});

describe("the index", () => {
  test("finds each entry again from its position, in endings too large to build here", () => {
    const board = new Board();
    for (const ending of ["KNPKAABB", "KRRAKAAB", "KCAABBKAABB", "KPPBKABB"]) {
      const layout = new Layout(parseMaterial(ending));
      fc.assert(
        fc.property(fc.integer({ min: 0, max: layout.entries - 1 }), (entry) => {
          fc.pre(layout.place(board, entry));
          expect(layout.locate(board, 0)).toBe(entry);
        }),
      );
    }
  });

  test("has the published size for one horse against the full guard", () => {
    expect(new Layout(parseMaterial("KNKAABB")).half).toBe(634_500);
  });
});

describe("names", () => {
  test.each([
    ["krkaabb", "KRKAABB"],
    ["KEAKH", "KNKAB"],
    ["KPANvKB", "KNPAKB"],
  ])("%s is %s", (text, name) => expect(formatMaterial(parseMaterial(text))).toBe(name));

  test.each([
    ["KRKN", "endgame.both-attack", /repetition rules/],
    ["KPPPKAABB", "endgame.too-many-attackers", /at most 2/],
    ["KAKB", "endgame.no-attacker", /drawn/],
    ["KRKAAA", "endgame.material", /3 of A/],
    ["../KRK", "endgame.material", /as in KRKAABB/],
    ["K".repeat(1e6), "endgame.material", /^.{0,200}$/],
    ["KCNAABBKAABB", "endgame.too-large", /limit is 1,000,000,000/],
  ])("%#: a bad ending is refused", (text, code, message) => {
    expect(() => planTables(text)).toThrow(faultOf(code, message));
  });

  test("a position names its table, for either colour", () => {
    expect(endingOf(parseFen("3k5/9/9/9/9/9/9/9/r8/4KA3 w"))).toBe("KRKA");
    expect(endingOf(parseFen("3k5/9/9/9/9/9/9/9/r8/4KR3 w"))).toBeUndefined();
  });
});

describe("files", () => {
  test("of format 1 open, and hold what the builder makes today", () => {
    const stored = new Map(
      ["KPK", "KPKA"].map((name) => [
        name,
        readFileSync(new URL(`fixtures/${name}.v1.qjt`, import.meta.url)),
      ]),
    );
    expect(verifyTables("KPKA", stored).at(-1).longest.mateIn).toBe(7);
    expect(new PackedTable(stored.get("KPKA")).unpack().values).toEqual(
      new PackedTable(filesFor("KPKA").get("KPKA")).unpack().values,
    );
  });

  test("are refused with any byte changed, or cut short", () => {
    const file = filesFor("KPK").get("KPK");
    for (let at = 0; at < file.length; at++) {
      expect(() => verifyTables("KPK", new Map([["KPK", file.with(at, file[at] ^ 4)]]))).toThrow(/^KPK: /);
    }
    expect(() => verifyTables("KPK", new Map([["KPK", file.subarray(0, -1)]]))).toThrow(
      faultOf("file.length"),
    );
    expect(() => verifyTables("KNK", new Map([["KNK", file]]))).toThrow(/holds KPK, not KNK/);
  });

  test("with a good checksum over bad blocks get a plain message", () => {
    const kind = { magic: "QJET", version: 1, name: "table" };
    const { payload } = unseal(kind, filesFor("KPK").get("KPK"));
    const cut = new Map([["KPK", seal(kind, payload.subarray(0, 60))]]);
    expect(() => verifyTables("KPK", cut)).toThrow(faultOf("endgame.damaged", /block 0 of KPK/));
  });

  test("with a good checksum fail the verifier if any one entry is changed", () => {
    const { layout, values } = new PackedTable(filesFor("KPK").get("KPK")).unpack();
    fc.assert(
      fc.property(fc.nat(values.length - 1), fc.integer({ min: 1, max: 255 }), (entry, bits) => {
        const forged = packTable({ layout, values: values.with(entry, values[entry] ^ bits) });
        expect(() => verifyTables("KPK", new Map([["KPK", forged]]))).toThrow(faultOf("endgame.wrong-entry"));
      }),
    );
  });

  test("are built smallest first, and again only if absent or damaged", () => {
    const store = filesFor("KNKAB");
    expect([...store.keys()]).toEqual(["KNK", "KNKB", "KNKA", "KNKAB"]);
    store.delete("KNKB");
    store.set("KNKA", store.get("KNKA").subarray(0, 100));
    expect(planTables("KNKAB", store).tables.map(({ ending }) => ending)).toEqual(["KNKB", "KNKA"]);
    store.set("KNK", store.get("KNK").with(4, 2));
    expect(() => buildTables("KNKAB", store)).toThrow(faultOf("file.version"));
  });
});
