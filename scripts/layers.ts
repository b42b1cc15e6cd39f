// Holds the source to its layers; `npm run lint` runs it. Usage: tsx scripts/layers.ts [ROOT]
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

/** Everything in src/, lowest first. Each may import itself and what stands before it. */
const LAYERS = [
  "base",
  "rules",
  "queens",
  "notation",
  "game",
  "remote",
  "formats",
  "diagram",
  "openings",
  "nnue",
  "endgame",
  "mate",
  "engine",
  "lab",
  "protocol",
  "motifs",
  "review",
  "learn",
  "match",
  "training",
  "index.ts",
  "node",
  "cli",
  "web/globals.d.ts",
  "web/platform",
  "web/board",
  "web/styles",
  "web/locales",
  "web/element",
  "web/routes",
  "web/settings",
  "web/i18n",
  "web/ui",
  "web/workers",
  "web/storage",
  "web/files",
  "web/engine",
  "web/tables",
  "web/game-view",
  "web/explorer",
  "web/live-view",
  "web/playback",
  "web/screens",
  "web/shell",
  "web/main.tsx",
  "testing",
];

const NODE_ONLY = ["node", "cli"];

/** Any quoted relative path counts, so static, type and dynamic imports, globs and worker URLs are all seen. */
const RELATIVE_PATH = /(?<=["'`]|url\()\.\.?\/[^"'`)?\s]*/g;

/** Paths here are relative to src/. */
function layerOf(path: string): string {
  return path.split("/", path.startsWith("web/") ? 2 : 1).join("/");
}

function screenOf(path: string): string | undefined {
  return /^web\/screens\/([^/]+)/.exec(path)?.[1];
}

/** Why `file` may not name `target`, if it may not. */
function objection(file: string, target: string): string | undefined {
  const [from, to] = [layerOf(file), layerOf(target)];
  if (to === "..") {
    const allowed = /^\.\.\/(data\/|NOTICE$)/.test(target) || from === "node" || from === "testing";
    return allowed ? undefined : "source imports from outside src/";
  }
  if (from !== "testing" && (to === "testing" || /\.test\.tsx?$/.test(target)))
    return "source imports test code";
  if (!LAYERS.includes(to)) return `${to} is not a listed layer`;
  if (from.startsWith("web/") && NODE_ONLY.includes(to)) return `the app imports ${to}, which needs Node`;
  if (screenOf(target) && from.startsWith("web/") && from !== "web/shell") {
    if (screenOf(file) === screenOf(target)) return undefined;
    return screenOf(file) ? "a screen imports another screen" : "only the shell imports screens";
  }
  return LAYERS.indexOf(to) > LAYERS.indexOf(from) ? `${from} imports ${to}, which is above it` : undefined;
}

function faultsOf(file: string, text: string): string[] {
  if (!LAYERS.includes(layerOf(file))) {
    return [`src/${file}: give ${layerOf(file)} a place among the layers in scripts/layers.ts`];
  }
  return text.split("\n").flatMap((line, index) =>
    (line.match(RELATIVE_PATH) ?? []).flatMap((path) => {
      const reason = objection(file, posix.relative("src", posix.join("src", file, "..", path)));
      return reason ? `src/${file}:${index + 1}: ${reason} (${path})` : [];
    }),
  );
}

const source = join(process.argv[2] ?? ".", "src");
const faults = readdirSync(source, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.([cm]?[jt]sx?|css)$/.test(file) && !/\.test\.tsx?$/.test(file))
  .flatMap((file) => faultsOf(file, readFileSync(join(source, file), "utf8")));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
