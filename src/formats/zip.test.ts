import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { InputError } from "../base/errors.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";
import { listZip } from "./zip.ts";

const GAME = strToU8('[Red "甲"]\n\n1. h2e2 h9g7 *\n');
const open = (bytes: Uint8Array) =>
  listZip({ size: bytes.length, read: (at, length) => bytes.subarray(at, at + length) });
const unzip = (bytes: Uint8Array) =>
  Object.fromEntries(open(bytes).map(({ path, chunks }) => [path, Buffer.concat([...chunks()])]));

test.each([0, 6] as const)("files of any size come back whole at level %i", (level) => {
  const large = Buffer.from(Array.from({ length: 200_000 }, (_, n) => n * n).join());
  const zip = zipSync(
    { "a/10.pgn": large, "a/2.pgn": GAME, "__MACOSX/a/._2.pgn": GAME, empty: new Uint8Array() },
    { level },
  );
  const files = unzip(zip);
  expect(Object.keys(files)).toEqual(["a/2.pgn", "a/10.pgn", "empty"]);
  expect(files["a/10.pgn"].equals(large)).toBe(true);
});

test.each([
  ["gbk", "许银川对局/全国个人赛 第一轮.pgn"],
  ["big5", "許銀川對局/全國個人賽 第一輪.pgn"],
  ["utf8", "Lại Lý Huynh/ván 1.pgn"],
])("names in %s that the zip does not mark are read", (encoding, name) => {
  const bytes = iconv.encode(name, encoding);
  const blank = "x".repeat(bytes.length);
  const zip = Buffer.from(zipSync({ [blank]: GAME }));
  bytes.copy(zip, zip.lastIndexOf(blank));
  expect(Object.keys(unzip(zip))).toEqual([name]);
});

test("a zip past the limits is refused from its directory, and one that understates a size is stopped", () => {
  const zip = Buffer.from(zipSync({ "a.pgn": new Uint8Array(1_000_000) }));
  const sizeAt = zip.indexOf("PK\x01\x02") + 24;
  zip.writeUInt32LE(2 ** 31, sizeAt);
  expect(() => open(zip)).toThrow(/limit of 1024 MB/);
  zip.writeUInt32LE(100, sizeAt);
  expect(() => unzip(zip)).toThrow(/longer than/);
});

test("a changed byte or a cut gives the same content or an InputError", () => {
  const zip = zipSync({ "a.pgn": GAME });
  const property = fc.property(fc.nat(zip.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
    try {
      const files = Object.values(unzip(cut ? zip.subarray(0, at) : zip.with(at, byte)));
      for (const file of files) expect(file).toEqual(Buffer.from(GAME));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { numRuns: 1000 });
});

test("the commands read zips and wildcards, and write neither over a zip nor outside their folder", () => {
  const cwd = scratchFolder();
  const files = {
    "一/a.pgn": GAME,
    "../../b.pgn": GAME,
    "bad.xqf": new Uint8Array(50),
    "x.jpg": new Uint8Array(9),
  };
  writeFileSync(join(cwd, "games.zip"), zipSync(files));
  const checked = JSON.parse(qiju(["check", "games.zip", "--json"], { cwd }).stdout);
  expect(checked.games).toBe(2);
  expect(checked.problems.map(({ file }) => file)).toEqual([
    join("games.zip", "bad.xqf"),
    join("games.zip", "x.jpg"),
  ]);
  qiju(["convert", "*.ZIP", "--to", "pgn", "-o", "out/"], { cwd });
  expect(readdirSync(join(cwd, "out"), { recursive: true }).sort()).toEqual([
    "b.pgn",
    "一",
    join("一", "a.pgn"),
  ]);
  expect(qiju(["convert", "games.zip", "--to", "pgn", "-o", "games.zip"], { cwd }).status).toBe(2);
  mkdirSync(join(cwd, "none"));
  expect(qiju(["check", "o?t/*/*.pgn"], { cwd }).stdout).toMatch(/^1 game in 1 file/);
  expect(qiju(["check", "none/*.xqf"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("*.xqf"),
  });
});
