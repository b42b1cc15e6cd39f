import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { InputError } from "../base/errors.ts";
import type { Pixels } from "./pixels.ts";

const WASM = "@resvg/resvg-wasm/index_bg.wasm";

let loading: Promise<void> | undefined;

/**
 * In a browser, call this once before drawing pixels, with the URL or the bytes of
 * `@resvg/resvg-wasm/index_bg.wasm`. In Node the file is found without it.
 */
export function loadRenderer(wasm: string | URL | Uint8Array): Promise<void> {
  loading ??= initWasm(wasm).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

interface NodeGlobal {
  process?: {
    getBuiltinModule?(name: "fs"): { readFileSync(path: string): Uint8Array };
    getBuiltinModule?(name: "module"): { createRequire(from: string): { resolve(name: string): string } };
  };
}

/** Node's modules are asked for at run time, so that a bundler for browsers never meets them. */
function installedWasm(): Uint8Array {
  const node = (globalThis as NodeGlobal).process;
  if (!node?.getBuiltinModule) {
    throw new InputError("diagram.renderer", `call loadRenderer with the URL of ${WASM} first`);
  }
  const path = node
    .getBuiltinModule("module")
    .createRequire(import.meta.url)
    .resolve(WASM);
  return node.getBuiltinModule("fs").readFileSync(path);
}

/** Draws an opaque SVG, which must hold no text, at its own size or at a given width. */
export async function rasterize(svg: string, width?: number): Promise<Pixels> {
  await (loading ?? loadRenderer(installedWasm()));
  const renderer = new Resvg(svg, {
    background: "#fff",
    ...(width && { fitTo: { mode: "width", value: width } }),
  });
  const image = renderer.render();
  try {
    return { width: image.width, height: image.height, data: image.pixels };
  } finally {
    image.free();
    renderer.free();
  }
}
