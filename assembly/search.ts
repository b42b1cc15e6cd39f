// The entry of the compiled search, which is translated from the TypeScript that it names.
// biome-ignore lint/style/useImportType: AssemblyScript has no `import type`.
import { Search } from "../src/engine/search";

export function search(alpha: i32, beta: i32, depth: i32, ply: i32, cutNode: i32, excluded: i32): i32 {
  return changetype<Search>(0).search(alpha, beta, depth, ply, cutNode, excluded);
}
