import { cellsOf, isSolution, type Solution } from "./board.ts";
import { checkSize, MAX_PICTURE_SIZE, QueensError } from "./limits.ts";
import { LAYERS, type Layer, type Scene, SQUARE, sceneLayers } from "./scene.ts";

/** A fill colour and its opacity. */
export const PALETTE: Record<Layer, readonly [color: string, opacity: number]> = {
  light: ["#f6e7c6", 1],
  dark: ["#e0c08c", 1],
  attacked: ["#7d5560", 0.3],
  dots: ["#7a2a24", 0.5],
  good: ["#6cc08b", 0.9],
  bad: ["#e8685a", 0.7],
  retreat: ["#f5b82e", 0.9],
  blocked: ["#5a5148", 0.8],
  rays: ["#b3261e", 0.75],
  ghost: ["#211b16", 0.4],
  queens: ["#211b16", 1],
  placed: ["#1b4f9c", 1],
  attackers: ["#a11d16", 1],
};

/** A width in pixels near `about` that gives every square the same whole number of them. */
export function pictureWidth(size: number, about = 800): number {
  return size * Math.max(2, Math.min(100, Math.round(about / size)));
}

export function sceneSvg(scene: Scene, width: number = pictureWidth(scene.size)): string {
  const layers = sceneLayers(scene);
  const side = scene.size * SQUARE;
  const paths = LAYERS.filter((layer) => layers[layer] !== "").map((layer) => {
    const [color, opacity] = PALETTE[layer];
    return `<path fill="${color}"${opacity < 1 ? ` opacity="${opacity}"` : ""} d="${layers[layer]}"/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${width}" viewBox="0 0 ${side} ${side}">`,
    `<title>${scene.size}-Queens</title>`,
    ...paths,
    "</svg>\n",
  ].join("\n");
}

/** A picture of a solution. Throws a `QueensError` if it is not one, or has more than 1,000 rows. */
export function solutionSvg(solution: Solution): string {
  checkSize(solution.length, MAX_PICTURE_SIZE);
  if (!isSolution(solution)) throw new QueensError("queens.solution", "these columns are not a solution");
  return sceneSvg({ size: solution.length, queens: cellsOf(solution) });
}
