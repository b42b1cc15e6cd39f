// An engine for the match tests. It plays its first legal move, and exits at anything that is not in its
// dialect. Usage: scripted-engine.mjs uci|fairy|ucci [none|crash|illegal|hang|deaf] [LOG]
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseFen } from "../../dist/notation/fen.js";

const [dialect, fault, log] = process.argv.slice(2);
const shift = (move, by) => (dialect === "fairy" ? move.replace(/\d+/g, (rank) => Number(rank) + by) : move);
const greetings = {
  uci: "option name Log File type string default x\noption name Hash type spin default 1 min 1 max 9\nuciok",
  fairy: "option name UCI_Variant type combo default chess var chess var xiangqi\nuciok",
  ucci: "option usemillisec type check default true\noption hashsize type spin min 1 max 9 default 1\nucciok",
};
let ready = dialect !== "fairy";
let position;
let searches = 0;

if (log) appendFileSync(log, `pid ${process.pid}\n`);
for await (const line of createInterface(process.stdin)) {
  if (log) appendFileSync(log, `${line}\n`);
  if (line === (dialect === "ucci" ? "ucci" : "uci")) console.log(greetings[dialect]);
  else if (line === "isready") console.log("readyok");
  else if (line === "setoption name UCI_Variant value xiangqi") ready = true;
  else if (line.startsWith("position fen ")) {
    const [fen, moves = ""] = line.slice(13).split(" moves ");
    position = (moves.match(/\S+/g) ?? []).reduce((at, move) => at.play(shift(move, -1)), parseFen(fen));
  } else if (line.startsWith("go ")) {
    if (!ready || (dialect === "ucci" ? /movetime|wtime/ : / time /).test(line)) process.exit(9);
    const due = ++searches === 2 && fault;
    if (due === "crash") process.exit(3);
    if (due !== "hang")
      console.log(`bestmove ${due === "illegal" ? "a0i9" : shift(position.legalMoves()[0], 1)}`);
  }
}
// Like some real engines, it does not notice the end of its input.
if (fault === "deaf") setTimeout(() => {}, 100_000);
