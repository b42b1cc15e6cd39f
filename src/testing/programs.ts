import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of a system program, from the environment variable `setting` or from PATH. When it is
 * missing this says how to get it, or throws under QIJU_REQUIRE_PROGRAMS, where a skip is a failure.
 */
export function findProgram(names: string[], setting: string, howToGet: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const onPath = names.flatMap((name) => folders.flatMap((f) => [join(f, name), join(f, `${name}.exe`)]));
  const found = process.env[setting] ?? onPath.find((path) => existsSync(path));
  if (found) return found;
  const message = `${names[0]} was not found: ${howToGet}, or set ${setting} to its path.`;
  if (process.env.QIJU_REQUIRE_PROGRAMS) throw new Error(message);
  console.warn(`Skipping some tests. ${message}`);
  return undefined;
}

export function findFairyStockfish(): string | undefined {
  return findProgram(["fairy-stockfish"], "QIJU_FAIRY_STOCKFISH", "install Debian's fairy-stockfish");
}
