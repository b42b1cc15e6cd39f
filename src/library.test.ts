// Slips that a caller without types can make.
import { expect, test } from "vitest";
import { drawText } from "./diagram/index.ts";
import { readGames } from "./formats/index.ts";
import { Position } from "./index.ts";
import { formatSolution } from "./queens/index.ts";
import { describeReason } from "./review/index.ts";

const start = Position.initial();

test.each([
  ["diagram.option", () => drawText(start, { pieces: "latin" })],
  ["queens.format", () => formatSolution([1, 3, 0, 2], "json")],
  ["language", () => describeReason({ kind: "positional", line: ["h2e2"] }, start, { language: "zh" })],
])("an unknown choice is refused as %s, with the known ones", (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(/one of \S+, /) }));
});

test("games are read from the ArrayBuffer that a fetch or a file picker gives", async () => {
  const { games } = readGames(await new Blob(["1. 炮二平五"]).arrayBuffer());
  expect(games[0].moves).toEqual([{ move: "h2e2" }]);
});
