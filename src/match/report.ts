import { counted } from "../base/particulars.ts";
import type { GameRecord } from "../game/record.ts";
import { ruleTags } from "../game/rule-tags.ts";
import type { RuleSettings } from "../rules/rule-set.ts";
import type { MatchEnding, MatchMove } from "./game.ts";
import { colorIn, type Incident, type MatchSummary, type TalliedGame } from "./tally.ts";

const LOSSES: Partial<Record<MatchEnding, string>> = {
  crash: "by a crash",
  "illegal-move": "by an illegal move",
  time: "on time",
  "perpetual-check": "by perpetual check",
  "perpetual-chase": "by perpetual chase",
  "perpetual-attack": "by perpetual attack",
  "early-repetition": "by repeating as Red in the first 25 moves",
};

/** PGN's words for a game that did not end over the board. */
const TERMINATIONS: Partial<Record<MatchEnding, string>> = {
  adjudication: "adjudication",
  crash: "abandoned",
  "illegal-move": "rules infraction",
  time: "time forfeit",
};

function signed(value: number, digits = 0): string {
  const size = Number.isFinite(value) ? Math.abs(value).toFixed(digits) : "inf";
  return `${value < 0 && Number(size) !== 0 ? "-" : "+"}${size}`;
}

export function formatIncident({ game, engine, ending, detail }: Incident, names: readonly string[]): string {
  return `game ${game}: ${names[engine]} lost ${LOSSES[ending]}${detail ? ` (${detail})` : ""}`;
}

/** The state of a match in a few words. */
export function formatStanding({ wins, losses, draws, elo, sprt }: MatchSummary): string {
  return `+${wins} -${losses} =${draws}  Elo ${signed(elo)}${sprt ? `  LLR ${sprt.llr.toFixed(2)}` : ""}`;
}

export function formatSummary(summary: MatchSummary): string {
  const { engines, games, wins, losses, draws, score, elo, interval, sprt } = summary;
  const names = engines.map(({ name }) => name);
  const rows = [
    ["", "points", "crashes", "illegal", "on time", "by ruling", "ms/move", "depth", "nodes/s"],
    ...engines.map((engine) =>
      [
        engine.name,
        engine.points,
        engine.crashes,
        engine.illegalMoves,
        engine.timeLosses,
        engine.rulingLosses,
        engine.meanMoveMs.toFixed(1),
        engine.meanDepth.toFixed(1),
        engine.nodesPerSecond,
      ].map(String),
    ),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const table = rows.map((row) =>
    row.map((cell, i) => (i ? cell.padStart(width(i)) : cell.padEnd(width(i)))).join("  "),
  );
  const endings = Object.entries(summary.endings).sort((a, b) => b[1] - a[1]);
  const lines = [
    ...table,
    "",
    ...summary.incidents.map((incident) => formatIncident(incident, names)),
    `Endings: ${endings.map(([ending, count]) => `${ending} ${count}`).join(", ")}`,
    `Pairs with 0, 0.5, 1, 1.5 and 2 points: ${summary.pairs.join(", ")}`,
    `${names.join(" against ")}: +${wins} -${losses} =${draws}, ${(100 * score).toFixed(1)}% of ${counted(games, "game")}`,
    `Elo ${signed(elo)} (95%: ${signed(interval[0])} to ${signed(interval[1])})`,
  ];
  if (sprt) {
    const outcome = sprt.decision === "continue" ? "undecided" : `${sprt.decision} accepted`;
    const bounds = sprt.bounds.map((bound) => bound.toFixed(2)).join(", ");
    lines.push(`SPRT [${sprt.elo0}, ${sprt.elo1}]: LLR ${sprt.llr.toFixed(2)} (${bounds}), ${outcome}`);
  }
  return lines.join("\n");
}

function describeMove({ cp, depth, timeMs }: MatchMove): string {
  return `${cp === undefined ? "" : `${signed(cp / 100, 2)}/${depth ?? 0} `}${timeMs} ms`;
}

/** A match game as a record. Each engine move is annotated with its own score, its depth and its time. */
export function recordOf(game: TalliedGame, names: readonly string[], rules: RuleSettings): GameRecord {
  const [red, black] = colorIn(game.index, 0) === "red" ? names : names.toReversed();
  return {
    tags: {
      Event: "Engine match",
      Round: String(game.index + 1),
      Red: red,
      Black: black,
      Result: game.result,
      ...ruleTags(rules),
      Termination: TERMINATIONS[game.ending] ?? "normal",
      Reason: game.detail ? `${game.ending}, ${game.detail}` : game.ending,
    },
    fen: game.opening.fen,
    moves: [
      ...game.opening.moves.map((move) => ({ move })),
      ...game.moves.map((played) => ({ move: played.move, comment: describeMove(played) })),
    ],
  };
}
