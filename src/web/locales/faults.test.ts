import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { word } from "../../base/particulars.ts";
import { PHRASES } from "../../base/phrases.ts";
import { readGames } from "../../formats/read.ts";
import { LANGUAGES, LOCALES } from "./languages.ts";

const slots = (text) => new Set([...text.matchAll(/\{(?!report)(\w+)/g)].map((match) => match[1]));

test.each(LOCALES.filter((tag) => tag !== "en"))(
  "%s words every fault with all its particulars",
  async (tag) => {
    const { faults } = await LANGUAGES[tag].load();
    for (const [phrase, english] of Object.entries(PHRASES)) {
      expect(slots(faults.phrases[phrase]), phrase).toEqual(slots(english));
      expect(faults.phrases[phrase], phrase).not.toBe(english);
    }
  },
);

test("a problem inside a problem is worded from its JSON alone", async () => {
  const { faults } = await LANGUAGES["zh-Hans"].load();
  const { problems } = readGames('[Event "x"]\n[FEN "4k4/9/9/9/9/9/9/9/8/3K5 w"]\n');
  expect(word(JSON.parse(JSON.stringify(problems[0].particulars)), faults)).toBe(
    '无法读取局面 "4k4/9/9/9/9/9/9/9/8/3K5 w"：编号为 1 的一行有 8 路，应为 9 路',
  );
});

test("no fault of what users type or open is worded outside the table of phrases", () => {
  const loose = ["formats", "game", "notation", "openings", "rules", "web"].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true })
      .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
      .map((name) => `src/${folder}/${name}`)
      .filter((path) => /new (Input|Parse)Error\(\s*["`]/.test(readFileSync(path, "utf8"))),
  );
  expect(loose, "add a phrase to base/phrases.ts, and throw refusal(phrase)").toEqual([]);
});
