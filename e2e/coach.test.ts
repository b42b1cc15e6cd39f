import { expect, test } from "vitest";
import { describeInBrowser, eventually, expectAccessible, openApp, playMove } from "./harness.ts";
import { printedPages } from "./printed.ts";
import { button, chooseFromMenu, downloaded, goTo, openFile } from "./study.ts";

const settings = { "analysis.engine": false, notation: "iccs" };

// In each, Red's second move gives a cannon for a pawn.
const GAMES = ["Ann", "Bo"]
  .map((name) => `[Red "<b>Pupil</b>"]\n[Black "${name}"]\n\n1. h2e2 h9g7 2. e2e6 g7e6 *\n`)
  .join("\n");

const STUDIES = [
  ["3k5/9/4P4/9/9/9/9/9/9/4K4 w", "e7e8"],
  ["3k5/R8/9/9/9/9/9/9/9/4K4 w", "a8e8"],
]
  .map(([fen, move], i) => `[Event "<i>Study</i> ${i}"]\n[FEN "${fen}"]\n\n1. ${move} *\n`)
  .join("\n");

async function linkIn(page, label) {
  const read = () => page.getByLabel(label).inputValue();
  await eventually(read).toContain("#/coach");
  return read();
}

describeInBrowser("the coach's tools", () => {
  test("a theme prints as a worksheet, without the app around it", async () => {
    const page = await openApp("#/coach?theme=mate-in-2&count=10", { settings: { theme: "dark" } });
    await eventually(() => page.locator(".coach-preview figure").count()).toBe(10);
    const pages = await printedPages(page);
    expect(pages.map(({ whole, cut }) => [whole, cut])).toEqual([
      [9, 0],
      [1, 0],
      [0, 0],
    ]);
    expect(pages[0].text).toMatch(/^Mate\s*in\s*2\s*Name/);
  });

  test("a collection's review is cancelled, resumed and kept", async () => {
    const page = await openApp("#/library", { settings });
    await openFile(page, "club.pgn", GAMES);
    await page.waitForURL(/collection=/);
    await chooseFromMenu(page, "Library actions", "Review all…");
    await button(page, "Review all").click();
    await button(page, "Cancel").dispatchEvent("click");
    await page.getByText("0 of 2 reviewed").waitFor();
    const address = new URL(page.url()).hash;
    await goTo(page, `${address}&count=1`);
    await page.getByText("0 of 1 reviewed").waitFor();
    await button(page, "Review all").dispatchEvent("click");
    await page.getByText("1 of 1 reviewed").waitFor();
    await goTo(page, address);
    await page.reload();
    await button(page, "Review the rest").click();
    await page.getByText("2 of 2 reviewed").waitFor();
    expect(await page.locator(".coach-players tbody").first().textContent()).toMatch(
      /^<b>Pupil<\/b>2\d+%.*Missed:.* 2/,
    );
  });

  test("homework goes to a pupil in a link, and its result comes back in a file", async () => {
    const coach = await openApp("#/library", { settings });
    await openFile(coach, "week 1.pgn", STUDIES);
    await coach.waitForURL(/collection=/);
    await chooseFromMenu(coach, "Library actions", "Set as homework…");
    await button(coach, "Set 2 puzzles").click();
    const link = await linkIn(coach, "Link for your pupils");

    const pupil = await openApp(new URL(link).hash, { size: "phone", settings });
    await pupil.getByRole("link", { name: "Start", exact: true }).click();
    await pupil.getByText("<i>Study</i> 0").waitFor();
    await playMove(pupil, "e7e8");
    await button(pupil, "Next").click();
    await pupil.getByText("2 / 2").waitFor();
    await playMove(pupil, "a8d8");
    await pupil.getByText("a8d8 is not it.").waitFor();
    await pupil.reload();
    await button(pupil, "Next").click();
    await pupil.getByLabel("Your name").fill("小明");
    await expectAccessible(pupil);
    const { name, bytes } = await downloaded(pupil, () =>
      button(pupil, "Save as a file").dispatchEvent("click"),
    );
    const back = await linkIn(pupil, "Link for your coach");

    const chooser = coach.waitForEvent("filechooser");
    await button(coach, "Open file").click();
    await (await chooser).setFiles({ name, mimeType: "application/json", buffer: bytes });
    const marks = coach.getByRole("region", { name: "小明" }).getByRole("link");
    await eventually(() => marks.allTextContents()).toEqual(["1 ✓Solved ", "2 ✕Wrong a8d8"]);
    await goTo(coach, new URL(back).hash.slice(0, -9));
    await coach.getByText("cut short or damaged").waitFor();
    await goTo(coach, new URL(back).hash);
    await eventually(() => marks.count()).toBe(2);
  });
});
