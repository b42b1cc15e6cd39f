import { type Command, Option } from "commander";

/** Two flags for one setting. A command declares one, which its help shows, and accepts both. */
const SPELLINGS = [
  ["--movetime <ms>", "--move-time <ms>"],
  ["--move-limit <count>", "--quiet-moves <count>"],
  ["--to <format>", "--format <format>"],
];

export function acceptOtherSpellings(command: Command): void {
  for (const pair of SPELLINGS) {
    const declared = command.options.find(({ flags }) => pair.includes(flags));
    if (!declared) continue;
    const twin = new Option(pair[1 - pair.indexOf(declared.flags)]).hideHelp();
    const { parseArg, argChoices } = declared;
    const attributeName = (): string => declared.attributeName();
    command.addOption(Object.assign(twin, { parseArg, argChoices, attributeName }));
  }
  for (const subcommand of command.commands) acceptOtherSpellings(subcommand);
}
