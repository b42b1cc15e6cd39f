import { pathToFileURL } from "node:url";
import { packagePath } from "../node/package.ts";

/** Loads a module such as "endgame/index" from dist/, as users run it. */
export function built<Module>(name: string): Promise<Module> {
  return import(pathToFileURL(packagePath(`dist/${name}.js`)).href);
}
