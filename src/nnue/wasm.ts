const PAGE_BYTES = 65_536;

/** Memory for a kernel, which keeps no data of its own there. `shared` lets it be posted to other threads. */
export function createMemory(bytes: number, shared = false): WebAssembly.Memory {
  // Sized once: growing a memory detaches its buffer, after which V8 checks every typed array access for that.
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/** Kept, so that a kernel's instances share the machine code that it has earned. */
const modules = new Map<string, WebAssembly.Module>();

export function startKernel<Kernel>(
  base64: string,
  memory: WebAssembly.Memory,
  imports: WebAssembly.Imports = {},
): Kernel {
  const module =
    modules.get(base64) ??
    new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  modules.set(base64, module);
  return new WebAssembly.Instance(module, { ...imports, env: { memory } }).exports as Kernel;
}
