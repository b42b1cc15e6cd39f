// Prints the annotated games of the public corpus as a book does, with bare prose between the moves, and
// counts the main lines that read back whole. Usage: npx tsx bench/pasted.ts [--show]
import { notate } from "../src/formats/notate.ts";
import { readGames } from "../src/formats/read.ts";
import type { GameRecord } from "../src/game/record.ts";
import { readGameFiles } from "../src/node/game-files.ts";
import { INITIAL_FEN } from "../src/notation/fen.ts";
import { sharedPath } from "../src/testing/shared.ts";

interface Layout {
  numbered: boolean;
  /** What stands between a comment and the moves around it. */
  gap: string;
}

const LAYOUTS: Record<string, Layout> = {
  "numbered, prose in paragraphs": { numbered: true, gap: "\n" },
  "numbered, prose on the moves' lines": { numbered: true, gap: " " },
  "unnumbered, prose in paragraphs": { numbered: false, gap: "\n" },
};

function print(game: GameRecord, { numbered, gap }: Layout): string {
  let text = game.fen === INITIAL_FEN ? "" : `${game.fen}\n`;
  let interrupted = true;
  notate(game, "chinese", {
    move(name, ply, comment) {
      const dots = ply % 2 === 1 ? "…… " : "";
      const label = numbered && (interrupted || dots === "") ? `${(ply >> 1) + 1}. ${dots}` : "";
      text += `${interrupted ? "" : dots ? " " : "\n"}${label}${name}`;
      if (comment) text += gap + comment + gap;
      interrupted = comment !== "";
    },
    open() {},
    close() {},
  });
  return text;
}

const games: GameRecord[] = [];
for await (const { game, problems } of readGameFiles([sharedPath("corpus")])) {
  if (!game || problems.length > 0 || !game.moves.some(({ comment }) => /[进進退平]/.test(comment ?? "")))
    continue;
  games.push({ ...game, moves: game.moves.map(({ move, comment }) => ({ move, comment })) });
}

const line = (game: GameRecord): string => game.moves.map(({ move }) => move).join(" ");
for (const [name, layout] of Object.entries(LAYOUTS)) {
  const counts = { whole: 0, reported: 0, unreported: 0 };
  for (const game of games) {
    const text = print(game, layout);
    const read = readGames(text);
    const whole = read.games.map(line).join() === line(game);
    counts[whole ? "whole" : read.problems.length > 0 ? "reported" : "unreported"]++;
    if (whole || !process.argv.includes("--show")) continue;
    const wrong = game.moves.findIndex(({ move }, i) => read.games[0]?.moves[i]?.move !== move);
    const around = game.moves.slice(0, wrong < 0 ? undefined : wrong + 1).findLast(({ comment }) => comment);
    console.log(
      `  ${wrong < 0 ? "at the end" : `ply ${wrong + 1}`}: ${JSON.stringify(around?.comment?.slice(0, 200))}`,
    );
  }
  console.log(
    `${name}: ${counts.whole} of ${games.length} whole, ${counts.reported} wrong with a problem, ${counts.unreported} wrong without`,
  );
}
