// What SQLite's WebAssembly build would cost the library, at its best: in memory, with nothing written to disk.
// Usage: npm install --no-save @sqlite.org/sqlite-wasm && npx tsx bench/library-sqlite.ts [GAMES]
import { positionKey } from "../src/openings/key.ts";
import { encodeLines } from "../src/openings/lines.ts";
import { Position } from "../src/rules/position.ts";
import { distinctGames } from "./archive.ts";

const PACKAGE = "@sqlite.org/sqlite-wasm";
const count = Number(process.argv[2] ?? 10_000);
const sqlite = await (await import(PACKAGE)).default();
const database = new sqlite.oo1.DB();
database.exec(`CREATE TABLE games (id INTEGER PRIMARY KEY, result TEXT, date TEXT, tags TEXT, moves BLOB);
  CREATE TABLE positions (key INTEGER, game INTEGER, move INTEGER, PRIMARY KEY (key, game)) WITHOUT ROWID`);
const addGame = database.prepare("INSERT INTO games VALUES (?, ?, ?, ?, ?)");
const addPosition = database.prepare("INSERT OR IGNORE INTO positions VALUES (?, ?, ?)");

function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

const games = Array.from(distinctGames(count), ({ tags, moves }) => {
  const lines = encodeLines(moves);
  const board = Position.initial().toBoard();
  const keys = Array.from(lines, (move) => {
    const { key } = positionKey(board);
    board.make(move);
    return key;
  });
  return { tags, lines, keys };
});
const insertMs = cpuMs(() =>
  database.transaction(() => {
    for (const [id, { tags, lines, keys }] of games.entries()) {
      addGame
        .bind([id, tags.Result, tags.Date, JSON.stringify(tags), new Uint8Array(lines.buffer)])
        .stepReset();
      for (const [ply, key] of keys.entries()) addPosition.bind([key, id, lines[ply]]).stepReset();
    }
  }),
);
const EXPLORE = `SELECT move, count(*), sum(result = '1-0'), sum(result = '0-1'), max(date)
  FROM positions JOIN games ON id = game WHERE key = ? GROUP BY move`;
const steps = [0, 4, 40].map((ply) => cpuMs(() => database.selectArrays(EXPLORE, [games[0].keys[ply]])));
const bytes = database.selectValue("PRAGMA page_count") * database.selectValue("PRAGMA page_size");
console.log(`SQLite ${sqlite.version.libVersion}, ${count} games: ${Math.round(bytes / count)} bytes a game`);
console.log(`CPU: ${insertMs} ms to insert; explorer steps after 0, 4 and 40 plies: ${steps.join(", ")} ms`);
