// Prints a page to PDF with Chromium, and reads the PDF back with pdf.js.
// pdf.js needs this, which Node 20 lacks.
import "core-js/actual/array-buffer/transfer-to-fixed-length.js";
import type { Page } from "playwright-core";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { BOARD_HEIGHT, BOARD_WIDTH } from "../src/diagram/geometry.ts";

const POINTS_A_MM = 72 / 25.4;
const MARGIN_POINTS = 12.5 * POINTS_A_MM;

export interface PrintedPage {
  sizeMm: number[];
  text: string;
  /** How many boards lie within the margins, and how many cross them. */
  whole: number;
  cut: number;
}

export async function printedPages(page: Page): Promise<PrintedPage[]> {
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  const pages: PrintedPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const size = sheet.view.slice(2);
    const { fnArray, argsArray } = await sheet.getOperatorList();
    // Nothing is turned or sheared, so each axis needs only its scale and its shift.
    let axes = size.map(() => ({ scale: 1, shift: 0 }));
    const saved: (typeof axes)[] = [];
    const counts = { whole: 0, cut: 0 };
    for (const [i, operator] of fnArray.entries()) {
      const args = argsArray[i];
      if (operator === OPS.save) saved.push(axes);
      if (operator === OPS.restore) axes = saved.pop() ?? axes;
      if (operator === OPS.transform)
        axes = axes.map(({ scale, shift }, n) => ({
          scale: scale * args[3 * n],
          shift: shift + scale * args[4 + n],
        }));
      // A board is known by the rectangle behind it.
      const box = operator === OPS.constructPath ? [...(args[2] ?? [])] : [];
      if (box.join() !== [0, 0, BOARD_WIDTH, BOARD_HEIGHT].join()) continue;
      const inside = box.every((edge, n) => {
        const at = axes[n % 2].shift + axes[n % 2].scale * edge;
        return at >= MARGIN_POINTS && at <= size[n % 2] - MARGIN_POINTS;
      });
      counts[inside ? "whole" : "cut"]++;
    }
    const { items } = await sheet.getTextContent();
    const text = items.map((item) => ("str" in item ? item.str : "")).join("");
    pages.push({ sizeMm: size.map((points) => Math.round(points / POINTS_A_MM)), text, ...counts });
  }
  return pages;
}
