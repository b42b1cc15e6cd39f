import { isFile, resolveEngine } from "../../node/engine-process.ts";
import { readBytes } from "../../node/files.ts";
import { digestOf } from "../../node/jobs/context.ts";
import { packagePath } from "../../node/package.ts";

/** Changes when an engine is rebuilt or its network replaced, so that old work is not resumed with it. */
export function stampOf(engines: readonly { engine: string; options?: Record<string, string> }[]): string {
  const paths = engines.flatMap(({ engine, options = {} }) => [
    ...(engine === "qiju" ? [packagePath("dist/node/engine-thread.js")] : resolveEngine(engine)),
    ...Object.values(options),
  ]);
  return digestOf(paths.filter((path) => path !== process.execPath && isFile(path)).map(readBytes));
}
