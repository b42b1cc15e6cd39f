import { InputError, within } from "../base/errors.ts";
import { parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import { parseWireMove, type RankNumbers } from "./dialect.ts";

const MAX_PLIES = 10_000;

/**
 * Reads the words after `position` into a game with its history. Moves after a verdict are accepted, as
 * the interface may use other rules. Throws an `InputError` that names the bad FEN or move.
 */
export function parsePosition(words: readonly string[], ranks: RankNumbers): Referee {
  const marker = words.includes("moves") ? words.indexOf("moves") : words.length;
  const [form, ...fields] = words.slice(0, marker);
  const moves = words.slice(marker + 1);
  if (form !== "fen" && (form !== "startpos" || fields.length > 0)) {
    throw new InputError(
      "protocol.position",
      'expected "startpos" or "fen" and a FEN, then "moves" and the moves',
    );
  }
  if (moves.length > MAX_PLIES)
    throw new InputError("protocol.position", `a game has at most ${MAX_PLIES} plies`);
  const game = new Referee(
    form === "fen" ? within("invalid FEN", () => parseFen(fields.join(" "))) : undefined,
  );
  for (const [index, text] of moves.entries()) {
    const move = parseWireMove(text, ranks);
    try {
      game.play(move ?? "");
    } catch {
      const cause = move ? game.position.whyIllegal(move)?.message : `it is not a move with ranks ${ranks}`;
      throw new InputError("illegal-move", `move ${index + 1}, ${text.slice(0, 20)}, is illegal: ${cause}`);
    }
  }
  return game;
}
