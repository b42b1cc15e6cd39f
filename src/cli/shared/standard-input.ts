import { tooLarge } from "../../formats/limits.ts";
import { UsageError } from "./report.ts";

const MAX_BYTES = 2 ** 20;

/** All of standard input as text, whatever its encoding: a Windows shell may pipe GBK or UTF-16. */
export async function readStandardInput(): Promise<string> {
  if (process.stdin.readableEnded) throw new UsageError("only one argument can be -, for standard input");
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge({ message: "standard input" }, MAX_BYTES);
    chunks.push(chunk);
  }
  const { decodeText } = await import("../../formats/characters/encoding.ts");
  return decodeText(Buffer.concat(chunks));
}
