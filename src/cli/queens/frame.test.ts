import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { QueensSearch } from "../../queens/search.ts";
import { boardLines } from "./frame.ts";

test("a frame shows the square being tried and its attacker, with or without colour", () => {
  const constraints = { blocked: [[3, 1] as const] };
  const search = new QueensSearch(4, constraints);
  for (let step = 0; step < 5; step++) search.forward();
  const draw = (color: boolean) => boardLines(4, search.describe(), constraints, { color, width: 2 });
  expect(draw(false)).toEqual(["    0 1 2 3", " 0  ! x x x", " 1  x x Q x", " 2  ? x x x", " 3  x # x x"]);
  expect(draw(true)[1]).toContain("\x1b[1;38;5;124;");
  expect(stripVTControlCharacters(draw(true)[1])).toBe(" 0  Q x x x");
});
