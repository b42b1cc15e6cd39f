import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "scripts/*.test.ts", "e2e/**/*.test.ts"],
    setupFiles: ["src/testing/setup.ts"],
    maxWorkers: "100%",
    // Generous on purpose: no test asserts a speed, and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
