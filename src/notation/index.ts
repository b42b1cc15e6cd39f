export { formatFen, INITIAL_FEN, parseFen, parseSetup } from "./fen.ts";
export { ParseError } from "./parse-error.ts";
