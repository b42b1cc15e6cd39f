import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { randomTree } from "../../testing/trees.ts";
import { decodeShare, encodeShare } from "./share.ts";

const linkOf = (text: string) => `1.${deflateRawSync(text).toString("base64url")}`;

test.each([1, 2, 3])("a link holds the whole game, in a form that zlib reads (seed %i)", (seed) => {
  const record = { ...randomTree(seed, 200).game.toRecord(), tags: { Red: "<i>甲</i>", Result: "1-0" } };
  const link = encodeShare(JSON.stringify(record))!;
  expect(link).toMatch(/^1\.[\w-]+$/);
  expect(JSON.parse(inflateRawSync(Buffer.from(link.slice(2), "base64url")).toString())).toEqual(record);
  expect(decodeShare(link)).toEqual(record);
});

test("a link of version 1 opens", () => {
  const record = decodeShare(readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim());
  expect(record.tags.Red).toBe("红方");
  expect(record.moves).toEqual([
    { move: "h2e2", comment: "中炮" },
    { move: "h9g7", variations: [[{ move: "h7e7" }]] },
  ]);
});

test.each([
  ["cut short", linkOf(JSON.stringify(randomTree(1, 50).game.toRecord())).slice(0, -20), /cut short/],
  ["of no version", "hello", /cut short or damaged/],
  ["of a later version", "2.abc", /later release/],
  ["that unpacks into 20 MB", linkOf(`{"moves":[],"comment":"${"a".repeat(2e7)}"}`), /damaged/],
  ["with an illegal move", linkOf('{"moves":[{"move":"a0a5"}]}'), /a0a5/],
  ["with a tag that is no text", linkOf('{"moves":[],"tags":{"Red":{}}}'), /Red/],
])("a link %s is refused", (_, link, message) => {
  expect(() => decodeShare(link)).toThrow(message);
});

test("a game too large for a link gets none", () => {
  expect(encodeShare(JSON.stringify({ moves: [], comment: "a".repeat(3e6) }))).toBeUndefined();
});

test.each(["。", ").", "，请看"])("a link opens though %s has been taken for a part of it", (after) => {
  const record = { tags: {}, fen: INITIAL_FEN, moves: [{ move: "h2e2" }] };
  expect(decodeShare(`${encodeShare(JSON.stringify(record))}${after}`)).toMatchObject(record);
});
