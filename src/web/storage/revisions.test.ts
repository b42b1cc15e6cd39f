import { expect, test } from "vitest";
import { compareRevisions, withRevision } from "./revisions.ts";

const opened = { id: "game", revisions: ["first"] };

test("only a version that was made from the stored one replaces it", () => {
  const here = withRevision(opened, "here");
  const there = withRevision(opened, "there");
  expect(compareRevisions(here, undefined)).toBe("newer");
  expect(compareRevisions(here, opened)).toBe("newer");
  expect(compareRevisions(here, there)).toBe("diverged");
  expect(compareRevisions(opened, there)).toBe("known");
  expect(compareRevisions(here, here)).toBe("known");
});

test("a long history stays short, and still knows the file that it came from", () => {
  let edited: Parameters<typeof withRevision>[0] = opened;
  for (let edit = 0; edit < 100; edit++) edited = withRevision(edited, `edit ${edit}`);
  expect(edited.revisions.length).toBe(12);
  expect(compareRevisions(opened, edited)).toBe("known");
  expect(compareRevisions(withRevision(opened, "other"), edited)).toBe("diverged");
});
