import { withWorker } from "../../workers/with-worker.ts";
import type { QueensApi } from "./worker.ts";

export const inWorker = withWorker<QueensApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
