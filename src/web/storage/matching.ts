// Which games a filter lets through, and in which order.

import { InputError } from "../../base/errors.ts";
import { LANGUAGES } from "../../base/languages.ts";
import { parseFen } from "../../notation/fen.ts";
import { ECCO_CODES, eccoName } from "../../openings/ecco/names.ts";
import { isSameGame } from "../../openings/identity.ts";
import { boardsOf } from "../../openings/key.ts";
import { type LineStart, lineStart, PositionFinder } from "../../openings/lines.ts";
import { foldText } from "../../openings/names.ts";
import { spellingsOf } from "../../openings/spellings.ts";
import type { Card, Name } from "./cards.ts";
import { binnedAt, placeIn } from "./places.ts";
import type { GameFilter, Sorting } from "./query.ts";
import type { Collection, Head } from "./schema.ts";

type Test = (card: Card) => boolean;

/** The part of a filter that needs no tags and no moves. */
export function shelfTest(
  { collection, chapter }: GameFilter,
  collections: ReadonlyMap<string, Collection>,
): (head: Head) => boolean {
  if (collection === "bin") return (head) => head.binnedAt !== undefined;
  const binned = collection !== undefined && collections.get(collection)?.binnedAt !== undefined;
  return (head) => {
    if (binned ? head.binnedAt !== undefined : binnedAt(head, collections) !== undefined) return false;
    if (!collection || head.origin === collection) return true;
    const place = placeIn(head, collection);
    return place !== undefined && (!chapter || `${place.chapter}/`.startsWith(`${chapter}/`));
  };
}

function openingTest(text: string): Test {
  const ranges = text
    .split(",")
    .map((part) => /^([A-E]\d{0,2})(?:[-–]([A-E]\d{0,2}))?$/.exec(foldText(part).toUpperCase()));
  if (ranges.includes(null)) {
    const part = foldText(text);
    const named = (code: string): boolean =>
      LANGUAGES.some((language) => foldText(eccoName(code, language)?.name ?? "").includes(part));
    const codes = new Set<string | undefined>(ECCO_CODES.filter(named));
    return ({ summary, rest }) => codes.has(summary.opening) || rest.includes(part);
  }
  const bounds = ranges.map((range) => [range?.[1] ?? "", (range?.[2] ?? range?.[1] ?? "").padEnd(3, "9")]);
  return ({ summary: { opening = "" } }) =>
    bounds.some(([least, most]) => opening >= least && opening <= most);
}

/** The computer's name and level in any of the app's languages, folded. */
const COMPUTER = new RegExp(`^(?:qiju\\D+|${foldText("棋局")})\\d`);

/** The tests of a filter's tags. */
export function tagTests(filter: GameFilter, names: () => Iterable<Name>): Test[] {
  const { side, result, from, to, opening, words = [] } = filter;
  const [player, red, black] = [filter.player, filter.red, filter.black].map((text) =>
    text?.trim() ? spellingsOf(text, names()) : undefined,
  );
  const asRed: Test = (card) => (player ? side !== "black" && player.has(card.red) : red !== undefined);
  const asBlack: Test = (card) =>
    player ? side !== "red" && player.has(card.black) : !red && black !== undefined;
  const event = foldText(filter.event ?? "");
  const tests: Test[] = [];
  if (player) tests.push((card) => asRed(card) || asBlack(card));
  else if (side && filter.collection === "played") tests.push((card) => !COMPUTER.test(card[side].text));
  if (red) tests.push((card) => red.has(card.red));
  if (black) tests.push((card) => black.has(card.black));
  if (result === "won" || result === "lost") {
    const [ifRed, ifBlack] = result === "won" ? ["1-0", "0-1"] : ["0-1", "1-0"];
    tests.push(
      (card) => (card.result === ifRed && asRed(card)) || (card.result === ifBlack && asBlack(card)),
    );
  } else if (result) tests.push((card) => (card.result || "*") === result);
  if (from || to) {
    const [least, most] = [String(from ?? 1).padStart(4, "0"), `${String(to ?? 9999).padStart(4, "0")}~`];
    tests.push(({ date }) => date >= least && date <= most);
  }
  if (opening?.trim()) tests.push(openingTest(opening));
  if (event) tests.push((card) => card.event.includes(event));
  for (const word of words.map(foldText)) {
    tests.push(
      (card) =>
        card.red.text.includes(word) ||
        card.black.text.includes(word) ||
        card.event.includes(word) ||
        card.rest.includes(word) ||
        card.summary.opening?.toLowerCase() === word,
    );
  }
  return tests;
}

function startOf(fen: string): LineStart | null {
  try {
    return lineStart(parseFen(fen).toBoard());
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** `null` for a start that cannot be played, as a chapter heading's. */
const starts = new Map<string, LineStart | null>();
/** A puzzle book has a start for each game, and they are not all worth keeping. */
const MOST_STARTS = 20_000;

/** Where a game's lines have reached the finder's position, or -1. */
export function locate(finder: PositionFinder, { summary, lines, plies }: Card, mainLine: boolean): number {
  let start = starts.get(summary.fen);
  if (start === undefined) {
    start = startOf(summary.fen);
    if (starts.size < MOST_STARTS) starts.set(summary.fen, start);
  }
  return start ? finder.find(start, lines, 0, plies, mainLine ? plies : lines.length) : -1;
}

/** Throws an `InputError` if the FEN is no possible position. */
export function positionTest(fen: string, mainLine: boolean): Test {
  const finders = boardsOf(fen).map((board) => new PositionFinder(board));
  return (card) => finders.some((finder) => locate(finder, card, mainLine) >= 0);
}

/** The lines that several imported games share: few, so the rest need no comparing. */
export function sharedLines(cards: readonly Card[]): Set<number> {
  const lines = new Float64Array(cards.length);
  for (let n = 0; n < cards.length; n++) lines[n] = cards[n].line;
  return new Set(lines.sort().filter((line, n) => n > 0 && line === lines[n - 1]));
}

/** Passes the first of each set of twins. Libraries of version 1 are full of them. */
export function distinctTest(shared: ReadonlySet<number>): Test {
  const seen = new Map<number, Card[]>();
  return (card) => {
    if (shared.size === 0 || card.summary.origin !== "imported" || !shared.has(card.line)) return true;
    const alike = seen.get(card.line) ?? [];
    if (alike.some((other) => isSameGame(card, other))) return false;
    seen.set(card.line, [...alike, card]);
    return true;
  };
}

/** A collection's own order, and elsewhere the latest first. The games of one file share a time. */
export function shelfOrder({ collection = "" }: GameFilter): (a: Head, b: Head) => number {
  if (collection === "bin") return (a, b) => (b.binnedAt ?? 0) - (a.binnedAt ?? 0);
  if (["", "played", "analysed"].includes(collection)) {
    return (a, b) => b.savedAt - a.savedAt || (a.index ?? 0) - (b.index ?? 0);
  }
  return (a, b) => (placeIn(a, collection)?.index ?? 0) - (placeIn(b, collection)?.index ?? 0);
}

const COLUMNS: Record<Exclude<Sorting["by"], "order">, (card: Card) => string> = {
  red: ({ red }) => red.shown,
  black: ({ black }) => black.shown,
  event: ({ summary: { tags } }) => tags.Event || tags.Title || "",
  date: ({ date }) => date,
  result: ({ result = "" }) => ({ "1-0": "1", "1/2-1/2": "2", "0-1": "3" })[result as "1-0"] ?? "",
  moves: ({ plies }) => String(plies),
  opening: ({ summary }) => summary.opening ?? "",
};

/** Sorts by a column, with empty cells last. Only its distinct values meet the collator, which is slow. */
export function sortByColumn(cards: readonly Card[], { by, descending, locale }: Sorting): Card[] {
  if (by === "order") return descending ? [...cards].reverse() : [...cards];
  const groups = new Map<string, Card[]>();
  for (const card of cards) {
    const value = COLUMNS[by](card);
    const group = groups.get(value);
    if (group) group.push(card);
    else groups.set(value, [card]);
  }
  const { compare } = new Intl.Collator([locale?.startsWith("zh") ? locale : "zh", "en"], { numeric: true });
  const values = [...groups.keys()].filter(Boolean).sort(by === "date" ? undefined : compare);
  return [...(descending ? values.reverse() : values), ""].flatMap((value) => groups.get(value) ?? []);
}
