import { expect, test } from "vitest";
import { readGames, writeGames } from "../formats/index.ts";
import { Game } from "./game.ts";
import { LiveGame } from "./live.ts";
import { recordOf } from "./live-record.ts";
import { playersOf } from "./players.ts";
import { taggedRules } from "./rule-tags.ts";

const rules = { ruleBook: "mainland", repetitions: 3, noCaptureMoves: 50 } as const;

function playedRecord() {
  const players = playersOf({ red: "human", black: "human" });
  const live = LiveGame.start({ fen: "4k4/9/9/9/7c1/1R7/9/9/9/3K5 w - - 0 40", players, rules });
  const lap = "b4b9 e9e8 b9b5 h5h4 b5b8 e8e9 b8b4 h4h5".split(" ");
  for (const move of [...lap, ...lap]) live.play(move, 0);
  return recordOf(live, () => "Somebody");
}

test.each(["pgn", "text", "json", "dhtmlxq"] as const)("a game keeps its rules through %s", (format) => {
  const [record] = readGames(writeGames([playedRecord()], { format }).bytes).games;
  expect(taggedRules(record.tags)).toEqual(rules);
  const game = Game.fromRecord(record);
  while (game.forward());
  expect(game.verdictAt()?.reason).toBe("perpetual-attack");
  expect(game.verdictAt(game.cursor, { ruleBook: "asian" })?.reason).toBe("repetition");
});

test("XQF, which has no room for them, says so", () => {
  const { problems } = writeGames([playedRecord()], { format: "xqf" });
  expect(problems.map(({ message }) => message).join()).toContain("Rules");
});

test("tags are read in any letter case, and another program's are passed over", () => {
  expect(taggedRules({ RULES: " Mainland " })).toEqual({ ...rules, noCaptureMoves: 60 });
  expect(taggedRules({ Rules: "club", Repetitions: "1", NoCaptureMoves: "" })).toEqual({});
});
