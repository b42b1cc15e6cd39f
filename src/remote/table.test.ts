import fc from "fast-check";
import { expect, test } from "vitest";
import { INITIAL_FEN } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import { completeRules } from "../rules/rule-set.ts";
import { compareLetters, tableOf, writerAt } from "./letter.ts";
import { PROPOSALS, Refusal } from "./messages.ts";
import { Table } from "./table.ts";

const TERMS = { fen: INITIAL_FEN, rules: completeRules() };

/** "red h2e2, black offer draw" as a letter's log. */
const logOf = (script) =>
  script.split(", ").map((words) => {
    const [by, type, what] = words.split(" ");
    return [by, /\d/.test(type) ? { type: "move", move: type } : { type, what }];
  });
const after = (script, terms = TERMS) =>
  new Table(
    terms,
    logOf(script).map(([by, action]) => ({ by, action, atMs: 0 })),
  );

test("a takeback undoes the asker's last move, and any answer to it", () => {
  const moves = (script) => after(`red h2e2, black h9g7, ${script}`).live.game.movesTo();
  expect(moves("black offer takeback, red accept takeback")).toEqual(["h2e2"]);
  expect(moves("red offer takeback, black accept takeback")).toEqual([]);
  expect(moves("red offer takeback, black decline takeback")).toEqual(["h2e2", "h9g7"]);
});

test.each([
  "red h2e2, black offer takeback",
  "red h2e2, red offer takeback, red accept takeback",
  "red h2e2, red offer takeback, black h9g7, black accept takeback",
  "red offer draw, red accept draw",
  "red offer draw, black decline draw, red offer draw",
  "red offer draw, red h2e2, black h9g7, black accept draw",
  "red offer rematch",
  "red h2e2, red offer takeback, black resign, black accept takeback",
  "red resign, red h2e2",
])("the last of these is refused: %s", (script) => {
  const [by, action] = logOf(script).at(-1);
  const earlier = script.split(", ").slice(0, -1).join(", ");
  const table = earlier ? after(earlier) : new Table(TERMS);
  expect(() => table.apply({ by, action, atMs: 0 })).toThrow(Refusal);
});

test("offers that cross are an agreement", () => {
  const table = after("red offer draw, black offer draw, black offer rematch, red offer rematch");
  expect([table.live.outcome?.reason, table.rematchAgreed]).toEqual(["agreement", true]);
});

test("the game is judged by the rule book of its terms", () => {
  const script = Array(2).fill("red h0g2, black h9g7, red g2h0, black g7h9").join(", ");
  const results = ["asian", "mainland"].map(
    (ruleBook) => after(script, { ...TERMS, rules: completeRules({ ruleBook }) }).live.outcome?.result,
  );
  expect(results).toEqual(["1/2-1/2", "0-1"]);
});

test("whatever is tried, a refusal changes nothing, a result stands, and the deeds give the same game", () => {
  const proposal = fc.record({
    type: fc.constantFrom("offer", "accept", "decline"),
    what: fc.constantFrom(...PROPOSALS),
  });
  const attempt = fc.tuple(fc.constantFrom("red", "black"), fc.oneof(fc.nat(), proposal), fc.nat(3000));
  const timeControl = { initialMs: 60_000, incrementMs: 500, moveLimitMs: 9000 };
  fc.assert(
    fc.property(fc.array(attempt, { maxLength: 80, size: "max" }), (attempts) => {
      const table = new Table({ ...TERMS, timeControl });
      const { live } = table;
      let atMs = 0;
      for (const [by, choice, waitMs] of attempts) {
        atMs += waitMs;
        const legal = live.game.position.legalMoves();
        const action =
          typeof choice === "number" ? { type: "move", move: legal[choice % legal.length] } : choice;
        const [before, outcome] = [JSON.stringify(live), live.outcome];
        if (table.allows(by, action)) table.apply({ by, action, atMs });
        else {
          expect(() => table.apply({ by, action, atMs })).toThrow(Refusal);
          expect(JSON.stringify(live)).toBe(before);
        }
        if (outcome) expect(live.outcome).toEqual(outcome);
      }
      expect(new Table(table.terms, table.deeds).live.toJSON()).toEqual(live.toJSON());
      expect(new Referee(live.game.start, live.game.movesTo()).position.equals(live.game.position)).toBe(
        true,
      );
    }),
    { numRuns: 40 },
  );
});

const letter = (script) => ({ terms: TERMS, log: logOf(script) });

test("by correspondence only the holder of the latest link acts", () => {
  expect(writerAt(tableOf(letter("red offer draw, red h2e2"), 0))).toBe("black");
  expect(writerAt(tableOf(letter("red h2e2, black h9g7, red offer takeback"), 0))).toBe("black");
  expect(() => tableOf(letter("red h2e2, red resign"), 0)).toThrow(Refusal);
});

test.each([
  ["red h2e2, black h9g7", "reply"],
  ["red h2e2", "known"],
  ["red b2e2, black h9g7", "different"],
  ["red h2e2, black h9g7, red resign", "different"],
])("after h2e2, to Red the letter %s is %s", (script, expected) => {
  expect(compareLetters(letter(script), letter("red h2e2"), "red")).toBe(expected);
});
