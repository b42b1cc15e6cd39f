import { type GameFilter, RESULT_FILTERS } from "./query.ts";

/** The board, and whatever of the side and the counters follows it. */
const FEN = /(?:fen:\s*)?((?:\w+\/){9}\w+(?:\s+[wrb](?!\S)(?:\s+-\s+-)?(?:\s+\d{1,3}\s+\d{1,3}(?!\S))?)?)/i;
const TERM =
  /(?:(player|red|black|side|event|result|years?|opening|ecco)\s*:\s*)?(?:["“]([^"“”]*)["”]?|(\S+)|$)/gi;
const RESULT_WORDS: Record<string, string> = { draw: "1/2-1/2", "½-½": "1/2-1/2", win: "won", loss: "lost" };

/** "2008", "1990-1999", "2010-" or "-1999". */
function parseYears(text: string): GameFilter | undefined {
  const [whole, from, dash, to] = /^(\d{4})?([-–~]|\.\.)?(\d{4})?$/.exec(text) ?? [];
  const year = (digits?: string): number | undefined => (digits ? Number(digits) : undefined);
  return whole === undefined ? undefined : { from: year(from), to: year(dash ? to : from) };
}

function parseField(field: string, value: string): GameFilter | undefined {
  const word = value.toLowerCase();
  if (field.startsWith("year")) return parseYears(value);
  if (field === "side") return word === "red" || word === "black" ? { side: word } : undefined;
  if (field !== "result") return { [field === "ecco" ? "opening" : field]: value };
  const result = RESULT_FILTERS.find((each) => each === word || each === RESULT_WORDS[word]);
  return result && { result };
}

/** A search as it is typed: words, a FEN, and terms such as `black: 许银川` or `event:"Asian Cup"`, in any order. */
export function parseQuery(query: string): GameFilter {
  const plain = query.replaceAll("：", ":");
  const [whole = "", fen] = FEN.exec(plain.slice(0, 1000)) ?? [];
  const filter: GameFilter = fen ? { fen } : {};
  const words: string[] = [];
  for (const [term, field, quoted, bare] of plain.replace(whole, " ").matchAll(TERM)) {
    const value = quoted ?? bare;
    if (!value) continue;
    const parsed = field ? parseField(field.toLowerCase(), value) : undefined;
    // A second player, say, cannot replace the first: it must stand somewhere as well.
    if (parsed && !Object.keys(parsed).some((name) => name in filter)) Object.assign(filter, parsed);
    else words.push(field && !parsed ? term : value);
  }
  return words.length > 0 ? { ...filter, words } : filter;
}
