import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../node/package.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";

const contents = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );

test("the site is the whole app; a second run renews it and keeps what else is there", () => {
  const folder = join(scratchFolder(), "new/site");
  expect(qiju(["site", "-o", folder])).toMatchObject({ status: 0, stdout: "" });
  for (const name of ["index.html", "CNAME"]) writeFileSync(join(folder, name), "old");
  expect(qiju(["site", "-o", folder]).status).toBe(0);
  expect(contents(folder)).toEqual({ ...contents(packagePath("dist/web")), ".nojekyll": "", CNAME: "old" });
});

test("someone's own page is not overwritten, and a file is no folder", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "mine");
  const refusals = [folder, join(folder, "index.html")].map((path) => qiju(["site", "-o", path]));
  expect(refusals).toMatchObject([
    { status: 1, stderr: expect.stringContaining("index.html is not from this command") },
    { status: 1, stderr: expect.stringContaining("a file of that name is in the way") },
  ]);
  expect(contents(folder)).toEqual({ "index.html": "mine" });
});
