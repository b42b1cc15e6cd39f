import type { SearchRequest } from "../engine/types.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { parseWireMove, type RankNumbers } from "./dialect.ts";
import type { EngineSettings } from "./options.ts";

export interface Go {
  request: SearchRequest;
  /** The move must wait for `stop`, even if the search ends before it. */
  infinite: boolean;
  /** Whether the search would end by itself. */
  limited: boolean;
  /** What was wrong with the line. An interface waits for its move, so a fault never cancels the search. */
  faults: string[];
}

/** The words that take a number, each with the greatest that makes sense. Greater ones mean the same. */
const CEILINGS = new Map<string, number>([
  ["depth", 100],
  ["mate", 50],
  ["nodes", 1e15],
  ["movestogo", 1000],
  ["oppmovestogo", 1000],
  ...["movetime", "wtime", "btime", "winc", "binc", "time", "increment", "opptime", "oppincrement"].map(
    (word): [string, number] => [word, 2e9],
  ),
]);
const FLAGS = ["infinite", "ponder", "draw", "searchmoves"];
/** The size of a search whose limit could not be read. */
const FALLBACK_NODES = 50_000;

/** Reads the words after `go`, in either protocol's vocabulary, as interfaces mix them. */
export function parseGo(
  words: readonly string[],
  position: Position,
  ranks: RankNumbers,
  settings: EngineSettings,
): Go {
  const { turn } = position;
  const numbers = new Map<string, number>();
  const faults: string[] = [];
  const searchMoves: Move[] = [];
  const illegal: string[] = [];
  let listing = false;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const ceiling = CEILINGS.get(word);
    const move = listing ? parseWireMove(word, ranks) : undefined;
    if (move && position.isLegal(move)) searchMoves.push(move);
    else if (move) illegal.push(`${word} is not a legal move`);
    else if (word === "searchmoves") listing = true;
    else if (ceiling === undefined) {
      if (!FLAGS.includes(word)) faults.push(`"${word}" is not understood`);
    } else if (/^[+-]?\d+(\.\d+)?$/.test(words[i + 1] ?? "")) {
      // A clock that has run out may be sent as a negative time.
      numbers.set(word, Math.min(ceiling, Math.max(0, Number(words[++i]))));
    } else if (words[i + 1] !== "infinite") faults.push(`${word} needs a number`);
  }
  const atLeastOne = (word: string): number | undefined => {
    const value = numbers.get(word);
    return value === undefined ? undefined : Math.max(1, Math.floor(value));
  };

  const infinite = words.includes("infinite");
  const request: SearchRequest = { ponder: words.includes("ponder") };
  if (searchMoves.length > 0) request.searchMoves = searchMoves;
  if (infinite) return { request, infinite, limited: false, faults: [...faults, ...illegal] };

  request.mateIn = atLeastOne("mate");
  // Where there is no such mate the search must still end, but well beyond it, as reductions hide mates.
  request.depth = atLeastOne("depth") ?? (request.mateIn && 3 * request.mateIn + 7);
  request.nodes = atLeastOne("nodes");
  request.moveTimeMs = atLeastOne("movetime");
  // UCCI's `time` is the mover's own clock, whichever side that is.
  const [time, increment] = numbers.has("time")
    ? ["time", "increment"]
    : turn === "red"
      ? ["wtime", "winc"]
      : ["btime", "binc"];
  const unitMs = time === "time" && !settings.milliseconds ? 1000 : 1;
  const remaining = numbers.get(time);
  if (remaining !== undefined) {
    request.clock = {
      remainingMs: Math.max(1, Math.round(remaining * unitMs)),
      incrementMs: Math.round((numbers.get(increment) ?? 0) * unitMs),
      movesToGo: Math.floor(numbers.get("movestogo") ?? 0) || undefined,
      overheadMs: settings.overheadMs,
    };
  }
  const limited = Boolean(request.depth ?? request.nodes ?? request.moveTimeMs ?? request.clock);
  if (!limited && numbers.size > 0) faults.push(`there is no time for ${turn}`);
  const limitUnread = !limited && faults.length > 0;
  faults.push(...illegal);
  if (!limitUnread) return { request, infinite, limited, faults };
  return { request: { ...request, nodes: FALLBACK_NODES }, infinite, limited: true, faults };
}
