import { expect, test } from "vitest";
import { buildProgram } from "../program.ts";

async function parse(line) {
  const words = line.split(" ");
  const program = await buildProgram([words[0]]);
  const named = (parent, name) => parent.commands.find((each) => each.name() === name);
  const command = named(named(program, words[0]), words[1]) ?? named(program, words[0]);
  command.action(() => {}).configureOutput({ writeErr() {} });
  await program.parseAsync(words, { from: "user" });
  return { flags: command.opts(), help: command.helpInformation() };
}

test.each([
  ["play", "--movetime", "--move-time", "77"],
  ["match a b", "--movetime", "--move-time", "20,200"],
  ["judge", "--move-limit", "--quiet-moves", "7"],
  ["match a b", "--move-limit", "--quiet-moves", "7"],
  ["convert a", "--to", "--format", "xqf"],
  ["queens solve 8", "--format", "--to", "pairs"],
])("%s documents %s and also accepts %s", async (command, documented, other, value) => {
  const { flags, help } = await parse(`${command} ${documented} ${value}`);
  expect(JSON.stringify(flags)).toContain(value);
  expect((await parse(`${command} ${other}=${value}`)).flags).toEqual(flags);
  expect([documented, other].map((flag) => help.includes(`${flag} <`))).toEqual([true, false]);
  await expect(parse(`${command} ${other} nonsense`)).rejects.toThrow(`'${other} <`);
});
