const PAGE_BYTES = 65_536;

/** Memory for a kernel, which keeps no data of its own there. `shared` lets it be posted to other threads. */
export function createMemory(bytes: number, shared = false): WebAssembly.Memory {
  // Sized once: growing a memory detaches its buffer, after which V8 checks every typed array access for that.
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

export function startKernel<Kernel>(base64: string, memory: WebAssembly.Memory): Kernel {
  const binary = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } }).exports as Kernel;
}
