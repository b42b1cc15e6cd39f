import fc from "fast-check";
import { expect, test } from "vitest";
import { homeworkPuzzle, idOf, MAX_PUZZLES } from "../../../learn/homework.ts";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { encodeShare } from "../../files/share.ts";
import { findParcel, packParcel, readParcelFile, unpackParcel } from "./parcels.ts";

const RECORD = {
  tags: { Title: "<b>单兵</b>" },
  fen: "3k5/9/4P4/9/9/9/9/9/9/4K4 w",
  moves: [{ move: "e7e8" }],
};
const PUZZLE = { fen: RECORD.fen, solution: ["e7e8"], goal: "mate", caption: "<b>单兵</b>" };
const HOMEWORK = { version: 1, name: "Week 1", puzzles: [PUZZLE] };
const RESULT = {
  version: 1,
  homework: idOf(HOMEWORK),
  title: "Week 1",
  name: "小明",
  marks: ["solved", ["e7d7"], "passed", null],
};

test("links of version 1 open", () => {
  expect(
    unpackParcel(
      "1.i1Yqqkwvz6tQ0qlWKkstKs7Mz1OyMtRRykvMTVWyUgpPTc1WMFTSUSoorarKSS1WsoquVkpLBapRMs421bfUNwkwAZIIaOJtolAOVF-cn1NaAjYsWinVPNVCKVZHKT0_MQeoMTexJBWoIjmxAKJAySbJ7mnv1KetW230k-yUamNrYwE",
    ),
  ).toEqual(HOMEWORK);
  expect(
    unpackParcel(
      "1.FcixDcIwEAXQVdCvr3HlyItQWC4s5QSR7TPyhQSEsgK0jMFSMAdO-Z5HsoORAfTAwk2nKnCGcK6F19oSHNr9tMoNhHmaM_c4MqeD6SGx7P5-Xr_3s7vElhTOQ2teeAR5sB0tAuESVfeRa85hC38",
    ),
  ).toEqual(RESULT);
});

test("positions are set, and whole games and decided positions are not", () => {
  expect(homeworkPuzzle(RECORD)).toEqual(PUZZLE);
  for (const fen of [INITIAL_FEN, "3k5/4P4/9/9/9/9/9/9/9/4K4 b"])
    expect(homeworkPuzzle({ tags: {}, fen, moves: [] })).toBeUndefined();
});

test("a result is found in a message, from any host, wrapped or quoted", () => {
  const code = packParcel(RESULT);
  const link = `http://127.0.0.1:8000/#/coach?result=${code}`;
  const wrapped = link.replace(/.{60}/g, "$&\r\n> ");
  for (const message of [
    code,
    ` ${code}.\n`,
    `Done: ${code} bye`,
    `No. 3. (${link}) thanks`,
    `${wrapped} a b`,
  ])
    expect(findParcel(message)).toEqual(RESULT);
  expect(() => findParcel("hello there")).toThrow("damaged");
});

test("a changed or shortened code is refused, and never misread", () => {
  const code = packParcel(RESULT);
  const change = fc.tuple(
    fc.integer({ min: 2, max: code.length - 3 }),
    fc.constantFrom(..."Aq7_"),
    fc.boolean(),
  );
  fc.assert(
    fc.property(change, ([at, letter, cut]) => {
      let read: unknown = RESULT;
      try {
        read = unpackParcel(code.slice(0, at) + (cut ? "" : letter + code.slice(at + 1)));
      } catch (error) {
        expect(error.code).toBe("link.damaged");
      }
      expect(read).toEqual(RESULT);
    }),
  );
});

test("refuses illegal solutions, too many puzzles and later versions", () => {
  const read = (change) => readParcelFile(JSON.stringify({ ...HOMEWORK, ...change }));
  expect(read({})).toEqual({ parcel: HOMEWORK });
  expect(read({ puzzles: [{ ...PUZZLE, solution: ["e7e5"] }] })).toEqual({ place: "puzzles.0" });
  expect(read({ puzzles: new Array(MAX_PUZZLES + 1).fill(PUZZLE) })).toEqual({ place: "puzzles" });
  expect(read({ puzzles: [PUZZLE, { ...PUZZLE, goal: "Mate" }] })).toEqual({ place: "puzzles.1.goal" });
  expect(readParcelFile(JSON.stringify(RESULT))).toEqual({ parcel: RESULT });
  expect(read({ version: 2 })).toMatchObject({ later: true });
  expect(() => unpackParcel(encodeShare('["",{"version":2}]'))).toThrow("later release");
});
