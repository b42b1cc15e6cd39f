import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../base/errors.ts";
import { OFFERS_FILE } from "../base/offers.ts";
import { makeFolder, readBytes, writeWhole } from "../node/files.ts";
import { packagePath } from "../node/package.ts";
import { requireBuiltApp } from "../node/server.ts";

/** Tells GitHub Pages to publish every file as it is. With the file of offers, it marks a folder as ours. */
const MARK = ".nojekyll";
/** They name the other files, so they come last: a folder that is being served never lacks what they name. */
const LAST = ["index.html", "sw.js"];

function writeSite(app: string, folder: string): number {
  requireBuiltApp(app);
  const names = readdirSync(app, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(app, name)).isFile())
    .sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
  makeFolder(folder);
  const present = readdirSync(folder);
  const earlierSite = present.includes(MARK) && present.includes(OFFERS_FILE);
  const inTheWay = names.find((name) => present.includes(name));
  if (inTheWay && !earlierSite) {
    const message = `${join(folder, inTheWay)} is not from this command, and is never overwritten: choose another folder`;
    throw new InputError("site.occupied", message);
  }
  writeWhole(join(folder, MARK), "");
  for (const name of new Set([OFFERS_FILE, ...names])) {
    const path = join(folder, name);
    makeFolder(dirname(path));
    writeWhole(path, readBytes(join(app, name)));
  }
  return names.length;
}

export function define(command: Command): void {
  command
    .requiredOption("-o, --output <folder>", "where to write; an earlier site there is brought up to date")
    .action(({ output }: { output: string }) => {
      const count = writeSite(packagePath("dist/web"), output);
      console.error(`Wrote ${count} files to ${output}. Any static host can serve them, under any path.`);
    });
}
