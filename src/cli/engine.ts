import type { Command } from "commander";
import { speakOnStdio } from "../node/stdio-engine.ts";

export function define(command: Command): void {
  command
    .addHelpText(
      "after",
      "\nTo add Qiju to an interface, give it the program qiju-engine, which does the same.",
    )
    .action(() => speakOnStdio());
}
