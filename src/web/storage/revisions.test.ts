import fc from "fast-check";
import { expect, test } from "vitest";
import { compareRevisions, nextRevision } from "./revisions.ts";

const opened = { id: "game", revisions: ["first"] };

test("any two versions compare as their true ancestry says", () => {
  const property = fc.property(fc.array(fc.nat(3), { maxLength: 40, size: "max" }), (stepsBack) => {
    const versions: { ref: Parameters<typeof nextRevision>[0]; ancestors: number[] }[] = [
      { ref: opened, ancestors: [0] },
    ];
    for (const back of stepsBack) {
      const parent = versions.at(-1 - back) ?? versions[0];
      versions.push({ ref: nextRevision(parent.ref), ancestors: [...parent.ancestors, versions.length] });
    }
    const truth = versions.map((a, i) =>
      versions.map((b, j) =>
        b.ancestors.includes(i) ? "known" : a.ancestors.includes(j) ? "newer" : "diverged",
      ),
    );
    expect(versions.map((a) => versions.map((b) => compareRevisions(a.ref, b.ref)))).toEqual(truth);
  });
  fc.assert(property, { numRuns: 30 });
});

test("a long run of edits takes one token", () => {
  let edited = nextRevision(opened);
  for (let edit = 0; edit < 100; edit++) edited = nextRevision(edited);
  expect(edited.revisions).toHaveLength(2);
});
