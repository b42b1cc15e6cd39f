import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { DEFAULT_RULES } from "../../../rules/rule-set.ts";
import { Match, type Player } from "./match.ts";
import { formatSitting, parseSitting } from "./snapshot.ts";

const fixture = readFileSync(new URL("fixtures/sitting-v1.json", import.meta.url), "utf8");
const player = fc.constantFrom<Player>("human", 3);

function newMatch(red: Player, black: Player) {
  const timeControl = { initialMs: 60_000, incrementMs: 2000 };
  return new Match({ fen: INITIAL_FEN, players: { red, black }, rules: DEFAULT_RULES, timeControl });
}

test("moves, undo and redo agree with two plain stacks, through any number of reloads", () => {
  const action = fc.oneof(fc.nat(3), fc.nat(40), fc.constantFrom("undo", "redo", "reload"));
  fc.assert(
    fc.property(player, player, fc.array(action, { maxLength: 40, size: "max" }), (red, black, actions) => {
      let match = newMatch(red, black);
      const played: string[] = [];
      let undone: string[] = [];
      const stops = (plies: number) =>
        (red !== "human" && black !== "human") || [red, black][plies % 2] === "human";
      for (const action of actions) {
        if (action === "reload") {
          match = parseSitting(formatSitting({ match, orientation: "red" }, 0)).match;
        } else if (action === "undo") {
          match.undo();
          const target = [played.length - 1, played.length - 2].find((plies) => plies >= 0 && stops(plies));
          undone.unshift(...played.splice(target ?? played.length));
        } else if (action === "redo") {
          match.redo();
          played.push(...undone.splice(0, stops(played.length + 1) ? 1 : 2));
        } else if (!match.outcome) {
          const move = match.game.position.legalMoves().at(action % match.game.position.legalMoves().length)!;
          match.play(move, 0);
          played.push(move);
          // A line that was played before comes back with its first move.
          undone = match.game
            .lineThrough()
            .slice(played.length)
            .map((node) => node.move);
        }
        expect(match.game.movesTo()).toEqual(played);
        expect(match.game.pathOf()).toEqual(played.map(() => 0));
        expect(match.canRedo).toBe(undone.length > 0);
        const redMoves = Math.ceil(played.length / 2);
        expect(match.clock!.leftMs).toEqual({
          red: 60_000 + 2000 * redMoves,
          black: 60_000 + 2000 * (played.length - redMoves),
        });
      }
    }),
    { numRuns: 200 },
  );
});

test("a move that was taken back stays as a variation", () => {
  const match = newMatch("human", "human");
  match.play("h2e2", 0);
  match.undo();
  match.play("b2e2", 0);
  expect(match.game.toRecord().moves).toEqual([{ move: "b2e2", variations: [[{ move: "h2e2" }]] }]);
});

test("the clock stands before the first move, while unattended, while paused and after the end", () => {
  const match = newMatch("human", 3);
  const runner = (attended: boolean) => {
    match.setClockGoing(attended, 0);
    return match.clock!.running?.color;
  };
  expect(runner(true)).toBeUndefined();
  match.play("h2e2", 0);
  expect([runner(false), runner(true)]).toEqual([undefined, "black"]);
  match.paused = true;
  expect(runner(true)).toBeUndefined();
  match.paused = false;
  match.end("resignation", "red");
  expect([runner(true), match.outcome?.result]).toEqual([undefined, "0-1"]);
});

test("a game stored in the first format opens whole", () => {
  const sitting = parseSitting(fixture);
  expect(JSON.parse(formatSitting(sitting, 0))).toMatchObject(JSON.parse(fixture));
  expect(sitting.match.rules.ruleBook).toBe("asian");
  sitting.match.redo();
  expect(sitting.match.game.movesTo()).toEqual(["h2e2", "h9g7", "h0g2", "i9h9"]);
  expect(sitting.match.clock!.leftMs).toEqual({ red: 270_000, black: 281_000 });
});

test.each([
  ["an illegal move", fixture.replace("h9g7", "h9h7")],
  ["a level that does not exist", fixture.replace('"black":7', '"black":70')],
  ["a later version", fixture.replace('"version":1', '"version":2')],
  ["half of its text", fixture.slice(0, 300)],
])("a stored game with %s is refused", (_, text) => {
  expect(() => parseSitting(text)).toThrow();
});
