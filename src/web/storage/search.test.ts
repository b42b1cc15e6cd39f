import { expect, test } from "vitest";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { parseQuery } from "./search.ts";

const [BOARD] = INITIAL_FEN.split(" ");

test.each([
  ["", {}],
  ["red:", {}],
  ["red: 王嘉良", { red: "王嘉良" }],
  ["Black：许银川　五羊杯", { black: "许银川", words: ["五羊杯"] }],
  ['player:"Lại Lý Huynh" side:black result:won', { player: "Lại Lý Huynh", side: "black", result: "won" }],
  ["player:a player:b", { player: "a", words: ["b"] }],
  ["year:1990-1999 ecco:C2 result:draw", { from: 1990, to: 1999, opening: "C2", result: "1/2-1/2" }],
  ["year:2008", { from: 2008, to: 2008 }],
  ["year:soon", { words: ["year:soon"] }],
  [`black:吕钦 ${INITIAL_FEN} 2008`, { black: "吕钦", fen: INITIAL_FEN, words: ["2008"] }],
  [`${BOARD} black:吕钦`, { black: "吕钦", fen: BOARD }],
])("%s", (query, filter) => expect(parseQuery(query)).toEqual(filter));
