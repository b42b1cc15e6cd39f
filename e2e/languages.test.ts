import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import * as english from "../src/web/locales/en/index.ts";
import * as vietnamese from "../src/web/locales/vi/index.ts";
import { describeInBrowser, eventually, openApp } from "./harness.ts";

/** Every folder of screens is toured, and after them the states that only an address reaches. */
const ROUTES = [
  ...readdirSync("src/web/screens"),
  "play?moves=h2e2,h9g7",
  "analysis?moves=h2e2,h9g7,e2e6",
  "editor?fen=4k4/9/9/9/9/9/4B4/9/9/3K5",
  "analysis?moves=h2e2,b9d8",
];

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** The words that a catalogue can show. Those of a function are in its literals. */
function vocabulary(entry) {
  if (typeof entry === "string") return wordsOf(entry.replace(/\{.*?\}/g, " "));
  if (typeof entry !== "function") return Object.values(entry).flatMap(vocabulary);
  return vocabulary(
    String(entry)
      .replace(/\$\{.*?\}/g, " ")
      .match(/`.*?`|".*?"/g) ?? [],
  );
}

const shared = new Set(vocabulary(vietnamese));
const englishOnly = new Set(vocabulary(english).filter((word) => !shared.has(word)));

/** Runs in the page: all that is shown or spoken, and the text that spills out of its button or is clipped. */
function survey() {
  const texts = [document.title];
  const cut = [];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("body > :not(#app), kbd, [translate=no], [lang]:not(html)")) continue;
    texts.push(
      ...["aria-label", "title", "placeholder", "alt"].flatMap((name) => element.getAttribute(name) ?? []),
    );
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      texts.push(node.data);
      if (!element.checkVisibility() || element.closest(".visually-hidden, svg")) continue;
      const range = document.createRange();
      range.selectNode(node);
      const { left, right } = range.getBoundingClientRect();
      for (let box = element; box; box = box.parentElement) {
        const { overflowX } = getComputedStyle(box);
        const scrolls = /auto|scroll/.test(overflowX);
        if (scrolls && !box.matches("main, dialog")) break;
        if (overflowX === "visible" && !box.matches("button, a, html")) continue;
        const edge = box.getBoundingClientRect();
        if (left < edge.left - 1 || right > edge.right + 1) cut.push(node.data);
        if (box.matches(":popover-open, dialog")) break;
      }
    }
  }
  return { texts, cut };
}

describeInBrowser("languages", () => {
  test("every screen, with its tabs, is in Vietnamese on a small phone, and nothing is cut off", async () => {
    const viewport = { width: 360, height: 640 };
    const page = await openApp("#/about", { size: "phone", viewport, locale: "vi-VN" });
    const [home] = page.url().split("#");
    const found = new Set();
    const inspect = async (route) => {
      const { texts, cut } = await page.evaluate(survey);
      for (const text of cut) found.add(`${route}: cut off: ${text}`);
      for (const text of texts) {
        if (wordsOf(text).some((word) => englishOnly.has(word))) found.add(`${route}: English: ${text}`);
      }
    };
    for (const route of ROUTES) {
      await page.goto(`${home}#/${route}`);
      await page.locator(`main[data-screen=${route.split("?")[0]}] > :is(.page, .board-layout)`).waitFor();
      await inspect(route);
      for (const tab of await page.getByRole("tab").all()) {
        await tab.dispatchEvent("click");
        await inspect(route);
      }
    }
    await page.goto(`${home}#/play`);
    await page.getByRole("button", { name: vietnamese.play.newGame }).first().click();
    await page.getByRole("dialog").waitFor();
    await inspect("new game");
    expect([...found]).toEqual([]);

    // The survey does notice a label that is too long, and in English.
    await page.getByRole("button", { name: vietnamese.common.cancel }).evaluate((button) => {
      button.textContent = "Cancel";
      button.style.cssText = "width: 20px; min-width: 0; padding: 0";
    });
    await inspect("spoilt");
    expect([...found]).toEqual(["spoilt: cut off: Cancel", "spoilt: English: Cancel"]);
  });

  test("only the language in use is fetched, and its pieces and points follow it", async () => {
    const page = await openApp("#/settings", { locale: "zh-CN" });
    const fetched = await page.evaluate(async () => {
      const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
      return (await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))).join();
    });
    expect(["棋谱库", "棋譜庫", "Kho ván", "Search lab"].filter((word) => fetched.includes(word))).toEqual([
      "棋谱库",
    ]);
    expect(await page.getByRole("radio", { name: "简体", exact: true }).isChecked()).toBe(true);

    const label = () => page.locator("[data-point=h7]").getAttribute("aria-label");
    const coordinates = async () =>
      (await page.locator(".board-coordinates").first().textContent()).replace(/\d/g, "");
    await page.evaluate(() => {
      location.hash = "#/editor";
    });
    await eventually(label).toContain("黑方8路第3线");
    expect(await page.locator("[data-point=h2]").getAttribute("aria-label")).toContain("红方二路第3线");
    expect(await coordinates()).toBe("");

    const iccs = await openApp("#/editor", { settings: { notation: "iccs" } });
    expect(await iccs.locator("[data-point=h7]").getAttribute("aria-label")).toMatch(/^h7/);
    expect(await iccs.locator(".board-coordinates").textContent()).toContain("abcdefghi");
    expect(await iccs.locator(".board-numbers").count()).toBe(0);
  });
});
