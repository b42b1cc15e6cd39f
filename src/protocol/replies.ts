import type { Score, SearchInfo, SearchResult } from "../engine/types.ts";
import {
  CP_PER_UCCI_POINT,
  formatWireMove,
  type ProtocolName,
  type RankNumbers,
  UCCI_MATE,
} from "./dialect.ts";

export interface Dialect {
  readonly protocol: ProtocolName;
  readonly ranks: RankNumbers;
}

const MAX_MESSAGE_LENGTH = 300;

function formatScore({ cp, mate }: Score, protocol: ProtocolName): string {
  if (protocol === "uci") return mate === undefined ? `cp ${Math.round(cp)}` : `mate ${mate}`;
  if (mate === undefined) return String(Math.round(cp / CP_PER_UCCI_POINT));
  return String(mate > 0 ? UCCI_MATE - (2 * mate - 1) : -UCCI_MATE - 2 * mate);
}

/** A line for each variation. TCHESS shows only those with `nps`, and reads all after `pv` as moves. */
export function formatInfo(info: SearchInfo, { protocol, ranks }: Dialect): string[] {
  const time = Math.round(info.timeMs);
  const work = `nodes ${info.nodes} nps ${Math.round((info.nodes * 1000) / Math.max(1, info.timeMs))}`;
  return info.lines
    .filter(({ moves }) => moves.length > 0)
    .map((line, index) => {
      const score = `score ${formatScore(line.score, protocol)}`;
      const pv = `pv ${line.moves.map((move) => formatWireMove(move, ranks)).join(" ")}`;
      if (protocol === "ucci") {
        const rank = info.lines.length > 1 ? ` multipv ${index + 1}` : "";
        return `info depth ${info.depth}${rank} ${score} time ${time} ${work} ${pv}`;
      }
      const depth = `depth ${info.depth} seldepth ${info.selectiveDepth} multipv ${index + 1}`;
      return `info ${depth} ${score} ${work} hashfull ${info.hashFull} time ${time} ${pv}`;
    });
}

/** The score of a side that has no legal move: it has lost, whether or not it is in check. */
export function formatLost({ protocol }: Dialect): string {
  return `info depth 0 score ${formatScore({ cp: 0, mate: 0 }, protocol)}`;
}

export function formatBestMove(
  { move, ponder }: Pick<SearchResult, "move" | "ponder">,
  dialect: Dialect,
): string {
  if (!move) return dialect.protocol === "uci" ? "bestmove (none)" : "nobestmove";
  const expected = ponder ? ` ponder ${formatWireMove(ponder, dialect.ranks)}` : "";
  return `bestmove ${formatWireMove(move, dialect.ranks)}${expected}`;
}

/** A message for the user. It may quote the input, and interfaces look for replies anywhere in a line. */
export function formatMessage(text: string): string {
  const harmless = text
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/[\p{Cc}\u2028\u2029]/gu, " ")
    .replace(/(best)(move)/g, "$1-$2")
    .replace(/(ready|ucc?i)(ok)/g, "$1-$2");
  return `info string ${harmless}`;
}
