// The entry of the compiled search, which is translated from the TypeScript that it names.
// biome-ignore lint/style/useImportType: AssemblyScript has no `import type`.
import { Search } from "../src/engine/search";

export { configure, configureRelations } from "./nnue";

export function search(
  self: Search,
  alpha: i32,
  beta: i32,
  depth: i32,
  ply: i32,
  cutNode: i32,
  excluded: i32,
): i32 {
  return self.search(alpha, beta, depth, ply, cutNode, excluded);
}
