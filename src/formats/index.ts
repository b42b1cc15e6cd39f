export { LIMITS } from "./limits.ts";
export { formatProblem } from "./problems.ts";
export { eachGame, readGames, streamGames } from "./read.ts";
export type {
  Encoding,
  Place,
  Problem,
  ReadFormat,
  ReadItem,
  ReadOptions,
  ReadResult,
  Repair,
  RepairChooser,
  WriteFormat,
  WriteOptions,
  WriteResult,
} from "./types.ts";
export { FILE_EXTENSIONS, GameWriter, writeGames } from "./write.ts";
