// Compiles the WebAssembly kernels of assembly/, each into a `kernel.generated.ts` beside the code that drives it.
import { readFileSync, writeFileSync } from "node:fs";
import { main as compile } from "assemblyscript/asc";
import { translateSearch } from "./search-kernel/translate.ts";

const FLAGS = "-O3 --noAssert --runtime stub --enable simd --use abort= --outFile kernel.wasm";
const GIVEN_MEMORY = { KERNEL_BASE64: "--importMemory" };
const EITHER_MEMORY = {
  ...GIVEN_MEMORY,
  SHARED_KERNEL_BASE64: "--importMemory --sharedMemory --enable threads --maximumMemory 65536",
};

const search = translateSearch();

/** V8 does not inline WebAssembly. Of the code for relations, only the functions that list them stay functions. */
function readSource(path: string): string {
  const source = readFileSync(path, "utf8");
  return /^assembly\/(relations|point-sets)\.ts$/.test(path)
    ? source.replace(/^(?=(export )?function (?!list))/gm, "@inline ")
    : source;
}

async function build(
  source: string,
  folder: string,
  variants: Record<string, string>,
  extra = "",
): Promise<void> {
  let module = `// Built from ${source}.\n${extra}`;
  for (const [name, memory] of Object.entries(variants)) {
    const { error } = await compile([source, ...`${FLAGS} ${memory}`.trim().split(" ")], {
      stderr: process.stderr,
      readFile: (path) => search.sources.get(path) ?? (path.endsWith(".ts") ? readSource(path) : null),
      writeFile(_name, bytes) {
        module += `export const ${name}: string = "${Buffer.from(bytes).toString("base64")}";\n`;
      },
    });
    if (error) process.exit(1);
  }
  writeFileSync(`${folder}/kernel.generated.ts`, module);
}

await build("assembly/search.ts", "src/engine", EITHER_MEMORY, search.layouts);
await build("assembly/nnue.ts", "src/nnue", EITHER_MEMORY);
await build("assembly/trainer.ts", "src/training", GIVEN_MEMORY);
await build("assembly/queens.ts", "src/queens", { KERNEL_BASE64: "" });
