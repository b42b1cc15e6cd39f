import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of something that ships in the package, whatever the working directory. */
export function packagePath(name: string): string {
  return fileURLToPath(new URL(`../../${name}`, import.meta.url));
}

export function packageVersion(): string {
  const manifest: { version: string } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return manifest.version;
}
