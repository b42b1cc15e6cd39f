import type { Plugin } from "vite";
import { pieceGlyph } from "../src/diagram/piece-art.ts";
import { encodePng } from "../src/diagram/pixels.ts";
import { rasterize } from "../src/diagram/raster.ts";

const RED = "#b3261e";
const CREAM = "#fdf2d9";

export const ICON_SIZES: readonly number[] = [192, 512];

/** Red's general. On a square it stays inside the circle that any launcher's mask leaves. */
function drawIcon(shape: "disc" | "square"): string {
  const glyph = pieceGlyph({ color: "red", role: "general" }, "traditional");
  const half = shape === "disc" ? 48 : 58;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-half} ${-half} ${2 * half} ${2 * half}">`,
    `<circle r="${shape === "disc" ? half : 2 * half}" fill="${RED}"/>`,
    `<circle r="41" fill="none" stroke="${CREAM}" stroke-width="2.5"/>`,
    `<path d="${glyph}" fill="${CREAM}" stroke="${CREAM}" stroke-width="1.5"/></svg>`,
  ].join("");
}

/** Draws the app's icons during the build, from the same outlines as its pieces. */
export function appIcons(): Plugin {
  return {
    name: "app-icons",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: "icon.svg", source: drawIcon("disc") });
      for (const size of ICON_SIZES) {
        const source = encodePng(await rasterize(drawIcon("square"), size));
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source });
      }
    },
  };
}
