import { FIRST_LINK } from "./links.ts";

const PAGE_BYTES = 65_536;

/** Memory for a kernel, which keeps no data of its own there. `shared` lets it be posted to other threads. */
export function createMemory(bytes: number, shared = false): WebAssembly.Memory {
  // Sized once: growing a memory detaches its buffer, after which V8 checks every typed array access for that.
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/** `i32.const` with a link, seven bits to a byte, and then `call` with the function's number. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the text is a binary.
const LINK_CALL = /\x41([\x80-\xff])([\x80-\xff])\x80\x80\x07\x10[\0-\x7f]/g;

/**
 * Replaces each call of `linked` with its value, and two `nop`s. The machine code then has addresses and sizes
 * as literals, where it would otherwise load them.
 */
function withLinks(binary: string, links: readonly number[]): Uint8Array<ArrayBuffer> {
  const code = binary.replace(LINK_CALL, (_, low: string, high: string) => {
    const value = links[(low.charCodeAt(0) & 127) | ((high.charCodeAt(0) & 127) << 7)];
    if (value === undefined) throw new RangeError("a kernel has been started without one of its links");
    const bytes = [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0));
    return String.fromCharCode(0x41, ...bytes, 1, 1);
  });
  return Uint8Array.from(code, (character) => character.charCodeAt(0));
}

/** By kernel and links. Kept, so that instances share the machine code that they have earned. */
const modules = new Map<string, Map<string, WebAssembly.Module>>();

/** `links` are the numbers that links.ts names. */
export function startKernel<Kernel>(
  base64: string,
  memory: WebAssembly.Memory,
  links: readonly number[],
  imports: WebAssembly.Imports = {},
): Kernel {
  const known = modules.get(base64) ?? new Map<string, WebAssembly.Module>();
  const module = known.get(`${links}`) ?? new WebAssembly.Module(withLinks(atob(base64), links));
  modules.set(base64, known.set(`${links}`, module));
  // The optimiser may merge two calls into one that is given either link.
  const linked = (link: number): number => links[link - FIRST_LINK];
  return new WebAssembly.Instance(module, { ...imports, env: { memory }, linked: { linked } })
    .exports as Kernel;
}
