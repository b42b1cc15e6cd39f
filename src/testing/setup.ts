import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: Number(process.env.QIJU_SEED ?? 20261225) });

// No test may resume from, or write to, the user's own checkpoints or relayed games.
const cache = mkdtempSync(join(tmpdir(), "qiju-cache-"));
process.env.QIJU_CACHE = cache;
process.env.QIJU_RELAY = join(cache, "relay");
afterAll(() => rmSync(cache, { recursive: true, force: true }));
