export { formatFen, INITIAL_FEN, parseFen, parseSetup } from "./fen.ts";
export type { Notation } from "./move-name.ts";
export { formatMove, formatMoves, parseMove, parseMoves } from "./moves.ts";
export { ParseError } from "./parse-error.ts";
