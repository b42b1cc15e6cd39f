// Writes src/diagram/glyphs.ts: the outlines of the characters and pictures that boards are drawn with.
// Usage: npx tsx scripts/glyphs.ts
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import opentype from "opentype.js";
import svgpath from "svgpath";
import { NUMERALS, PIECE_CHARACTERS } from "../src/notation/characters.ts";
import type { Role } from "../src/rules/types.ts";

const FONT_FOLDER = "node_modules/@fontsource/lxgw-wenkai-tc/files";
const ICON_FILE = "node_modules/@iconify-json/game-icons/icons.json";
const ICON_GRID = 512;

/** Each role's icon, its width in board units, and how far it must rise to look centred. */
const ICONS: Record<Role, [name: string, size: number, lift: number]> = {
  general: ["chess-king", 62, 4],
  advisor: ["checked-shield", 53, -2],
  elephant: ["elephant-head", 60, -1],
  horse: ["chess-knight", 62, 5],
  chariot: ["chess-rook", 60, 3],
  cannon: ["cannon", 62, 1],
  pawn: ["chess-pawn", 64, 8],
};

const fonts: opentype.Font[] = readdirSync(FONT_FOLDER)
  .filter((name) => name.endsWith("-700-normal.woff"))
  .sort()
  .map((name) => opentype.parse(new Uint8Array(readFileSync(`${FONT_FOLDER}/${name}`)).buffer));

function compact(path: ReturnType<typeof svgpath>): string {
  return path
    .rel()
    .round(1)
    .toString()
    .replace(/l0 0(?=[a-z])/g, "")
    .replace(/\b0\./g, ".");
}

/** A character's outline, with the middle of its ink at the origin. */
function outline(character: string, size: number): string {
  const font = fonts.find((candidate) => candidate.charToGlyphIndex(character) > 0);
  if (!font) throw new Error(`the font has no ${character}`);
  const { path } = font.charToGlyph(character);
  const { x1, y1, x2, y2 } = path.getBoundingBox();
  const steps = path.commands.map((step) => {
    if (step.type === "Z") return "Z";
    if (step.type === "C") throw new Error("a TrueType outline has no cubic curves");
    return step.type === "Q"
      ? `Q${step.x1} ${step.y1} ${step.x} ${step.y}`
      : `${step.type}${step.x} ${step.y}`;
  });
  const scale = size / font.unitsPerEm;
  return compact(
    svgpath(steps.join(""))
      .translate(-(x1 + x2) / 2, -(y1 + y2) / 2)
      .scale(scale, -scale),
  );
}

function outlines(characters: string, size: number): [string, string][] {
  return [...new Set(characters)].map((character) => [character, outline(character, size)]);
}

const icons: Record<string, { body: string }> = JSON.parse(readFileSync(ICON_FILE, "utf8")).icons;
const pictures = Object.entries(ICONS).map(([role, [name, size, lift]]): [string, string] => {
  const path = / d="([^"]+)"/.exec(icons[name].body)?.[1] ?? "";
  return [
    role,
    compact(
      svgpath(path)
        .translate(-ICON_GRID / 2, -ICON_GRID / 2)
        .scale(size / ICON_GRID)
        .translate(0, -lift),
    ),
  ];
});

const entries = [
  ...outlines(Object.values(PIECE_CHARACTERS).flat().join(""), 62),
  ...outlines("楚河漢汉界", 58),
  ...outlines(`${NUMERALS[0]}123456789`, 28),
  ...pictures,
];
const lines = entries.map(([key, path]) => `  ${JSON.stringify(key)}: "${path}",\n`);
writeFileSync(
  "src/diagram/glyphs.ts",
  `// Written by scripts/glyphs.ts from LXGW WenKai TC (SIL OFL 1.1) and Game Icons (CC BY 3.0): see NOTICE.

/** SVG path data in board units, centred on the origin, by character or by role. */
// biome-ignore format: one outline a line
export const GLYPHS: Readonly<Record<string, string>> = {
${lines.join("")}};
`,
);
