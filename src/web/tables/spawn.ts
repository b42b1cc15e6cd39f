import { withWorker } from "../workers/with-worker.ts";
import type { EndgameApi } from "./worker.ts";

export const withEndgameWorker = withWorker<EndgameApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
