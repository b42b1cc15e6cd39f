import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import {
  Game,
  type GameNode,
  type GameRecord,
  HANDICAPS,
  handicapStart,
  type RecordedMove,
} from "./index.ts";

const RECORD: GameRecord = {
  tags: { Red: "甲" },
  fen: INITIAL_FEN,
  comment: "on the game",
  moves: [
    { move: "h2e2", comment: "central cannon" },
    {
      move: "h9g7",
      variations: [
        [{ move: "h7e7" }, { move: "h0g2", variations: [[{ move: "i0i1" }]] }],
        [{ move: "b7e7" }],
      ],
    },
    { move: "h0g2" },
  ],
};
const SHUFFLE = ["h0g2", "h9g7", "g2h0", "g7h9"];
const mainLine = (game: Game) => game.lineThrough(game.root).map(({ move }) => move);

describe("a game", () => {
  test("gives back the record that it was made from", () => {
    expect(Game.fromRecord(RECORD).toRecord()).toEqual(RECORD);
  });

  test("refuses a record with an illegal move, naming its place", () => {
    const moves = [{ move: "h2e2" }, { move: "h9g7", variations: [[{ move: "h9h8" }]] }];
    expect(() => Game.fromRecord({ ...RECORD, moves })).toThrow("h9h8 is illegal at ply 2");
  });

  test("moves its cursor along and across lines", () => {
    const game = Game.fromRecord(RECORD);
    expect([game.back(), game.forward(), game.forward(), game.sideways(-1), game.sideways(1)]).toEqual([
      false,
      true,
      true,
      false,
      true,
    ]);
    game.toEnd();
    expect(game.movesTo()).toEqual(["h2e2", "h7e7", "h0g2"]);
    expect(game.pathOf()).toEqual([0, 1, 0]);
    expect(game.nodeAt([0, 1, 0, 7])).toBe(game.cursor);
    expect(game.nameOf(game.cursor, "chinese")).toBe("马二进三");
    expect(game.turnOf(game.cursor)).toEqual({ color: "red", moveNumber: 2 });
    expect(game.revision).toBe(0);
  });

  test("numbers the moves of a game that Black begins", () => {
    const game = new Game(parseFen(INITIAL_FEN.replace("w - - 0 1", "b - - 0 7")));
    expect(game.turnOf(game.play("h9g7"))).toEqual({ color: "black", moveNumber: 7 });
    expect(game.turnOf(game.play("h2e2"))).toEqual({ color: "red", moveNumber: 8 });
  });

  test("follows a move that is there, and adds none of a line with an illegal move", () => {
    const game = Game.fromRecord(RECORD);
    game.playLine(["h2e2", "b7e7"]);
    expect(() => game.playLine(["h0g2", "a0a5"])).toThrow("a0a5 is illegal");
    expect([game.toRecord(), game.canUndo, game.pathOf()]).toEqual([RECORD, false, [0, 2]]);
  });

  test("promotes a variation by one place, or to the main line", () => {
    const game = Game.fromRecord(RECORD);
    const deep = game.nodeAt([0, 1, 1]);
    game.promote(game.nodeAt([0, 2]));
    expect(game.nodeAt([0]).children.map(({ move }) => move)).toEqual(["h9g7", "b7e7", "h7e7"]);
    game.makeMainLine(deep);
    expect(mainLine(game)).toEqual(["h2e2", "h7e7", "i0i1"]);
  });

  test("takes the cursor out of a deleted line, and refuses its nodes", () => {
    const game = Game.fromRecord(RECORD);
    game.toEnd();
    const end = game.cursor;
    game.remove(game.nodeAt([0, 0]));
    expect([game.movesTo(), mainLine(game)]).toEqual([["h2e2"], ["h2e2", "h7e7", "h0g2"]]);
    expect(() => game.goTo(end)).toThrow(RangeError);
    expect(() => game.positionAt(new Game().play("h2e2"))).toThrow(RangeError);
    game.undo();
    expect(game.cursor).toBe(end);
  });

  test("rules on repetitions along the line to a node", () => {
    const game = new Game();
    const end = game.playLine([...SHUFFLE, ...SHUFFLE]);
    expect([game.verdictAt(end.parent), game.verdictAt(end)?.reason]).toEqual([undefined, "repetition"]);
  });
});

function allNodes(node: GameNode): GameNode[] {
  return [node, ...node.children.flatMap(allNodes)];
}

test("any edits can be undone and redone, and the cursor's position is that of its moves", () => {
  const edits: ((game: Game, node: GameNode, n: number) => void)[] = [
    (game, node, n) => {
      game.goTo(node);
      const moves = game.position.legalMoves();
      game.play(moves[n % moves.length]);
    },
    (game, node) => game.promote(node),
    (game, node) => game.makeMainLine(node),
    (game, node) => game.remove(node),
    (game, node, n) => game.setComment(node, "!".repeat(n % 3)),
    (game, _, n) => game.setTags({ Round: String(n) }),
  ];
  const step = fc.tuple(fc.constantFrom(edits[0], edits[0], ...edits), fc.nat(), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
      const game = Game.fromRecord(RECORD);
      const states = [RECORD];
      for (const [edit, pick, n] of steps) {
        const nodes = allNodes(game.root);
        edit(game, nodes[pick % nodes.length], n);
        if (game.revision === states.length) states.push(game.toRecord());
        expect(formatFen(game.position)).toBe(formatFen(new Referee(game.start, game.movesTo()).position));
      }
      const undone = [game.toRecord()];
      while (game.undo()) undone.unshift(game.toRecord());
      const redone = [game.toRecord()];
      while (game.redo()) redone.push(game.toRecord());
      expect([undone, redone]).toEqual([states, states]);
    }),
  );
});

test("neither a line of 107,001 moves nor variations 20,000 deep overflow the stack", () => {
  const moves = Array.from({ length: 107_001 }, (_, i) => ({ move: SHUFFLE[i % 4] }));
  const long = Game.fromRecord({ tags: {}, fen: INITIAL_FEN, moves });
  long.toEnd();
  expect([long.position.moveNumber, long.toRecord().moves.length]).toEqual([53_501, 107_001]);

  let line: RecordedMove[] = [];
  for (let i = 20_000; i > 0; i--) {
    const fork = { move: i % 2 ? "a9a8" : "a0a1", variations: [line] };
    line = [{ move: SHUFFLE[(i - 1) % 4] }, fork];
  }
  const deep = Game.fromRecord({ tags: {}, fen: INITIAL_FEN, moves: line });
  expect(Game.fromRecord(deep.toRecord()).nodeAt([0, ...Array(19_999).fill(1)]).ply).toBe(20_000);
});

test("a handicap takes pieces from the giver's left, and Red moves first", () => {
  expect(formatFen(handicapStart("horse"))).toBe(INITIAL_FEN.replace("RNB", "R1B"));
  expect(formatFen(handicapStart("horse", "black"))).toBe(INITIAL_FEN.replace("bnr", "b1r"));
  expect(HANDICAPS.map((handicap) => 32 - handicapStart(handicap).pieces.length)).toEqual([1, 1, 2, 9, 1]);
  expect(() => handicapStart("queen" as never)).toThrow("is not one of");
});
