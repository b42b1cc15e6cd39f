#!/usr/bin/env node
import { buildProgram } from "./program.ts";
import { endQuietlyOnClosedPipe, reportFailure } from "./shared/report.ts";

endQuietlyOnClosedPipe();
const args = process.argv.slice(2);
// With no command, or only its flags, `qiju` serves the app.
if (args.length === 0 || /^--(port|no-open|lan)\b/.test(args[0])) args.unshift("serve");
try {
  const program = await buildProgram([args[0] === "help" ? args[1] : args[0]]);
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  process.exitCode = reportFailure(error);
}
