export interface KernelMemory {
  memory: WebAssembly.Memory;
  heapBase(): number;
}

const PAGE_BYTES = 65_536;

/** Starts a kernel, and returns it with the address of `bytes` of its memory, aligned to a cache line. */
export function startKernel<Kernel extends KernelMemory>(base64: string, bytes: number): [Kernel, number] {
  const binary = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  // Sized once: growing a memory detaches its buffer, after which V8 checks every typed array access for that.
  const memory = new WebAssembly.Memory({ initial: 1 + Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } });
  const kernel = exports as unknown as Kernel;
  const base = (kernel.heapBase() + 63) & ~63;
  return [kernel, base];
}
