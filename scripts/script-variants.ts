// Computes src/openings/script-variants.ts from OpenCC's tables. Usage: npx tsx scripts/script-variants.ts
import { writeWhole } from "../src/node/files.ts";
import { packagePath } from "../src/node/package.ts";

const TABLES = ["TSCharacters", "STCharacters", "TWVariantsRev", "HKVariantsRev"];
/** Characters outside the main block would double the table, and neither GBK nor Big5 has many. */
const COMMON = /^[\u4e00-\u9fff]$/;
const PER_LINE = 50;

// One character can have several counterparts (于 and 於, 发 and 髮), so all that are connected share one form.
const parents = new Map<string, string>();
const rootOf = (character: string): string =>
  parents.has(character) ? rootOf(parents.get(character) as string) : character;

for (const table of TABLES) {
  const { default: text }: { default: string } = await import(`opencc-js/dict/${table}`);
  for (const entry of text.split("|")) {
    const characters = entry.split(" ").filter((character) => COMMON.test(character));
    if (table === "TSCharacters") characters.reverse();
    const [first, ...others] = new Set(characters.map(rootOf));
    for (const other of others) parents.set(other, first);
  }
}

const pairs = [...parents.keys()].sort().map((character) => character + rootOf(character));
const lines = Array.from({ length: Math.ceil(pairs.length / PER_LINE) }, (_, n) =>
  pairs.slice(n * PER_LINE, (n + 1) * PER_LINE).join(""),
);
writeWhole(
  packagePath("src/openings/script-variants.ts"),
  `// Computed by scripts/script-variants.ts from OpenCC's tables: see NOTICE.

/** Pairs of a character and the form that stands for it and for its other variants. */
export const SCRIPT_VARIANTS: string = \`\\\n${lines.join("\\\n")}\`;\n`,
);
console.log(`${pairs.length} characters`);
