export interface KernelMemory {
  memory: WebAssembly.Memory;
  heapBase(): number;
}

const PAGE_BYTES = 65_536;

/** Starts a kernel, and returns it with the address of `bytes` of its memory, aligned to a cache line. */
export function startKernel<Kernel extends KernelMemory>(base64: string, bytes: number): [Kernel, number] {
  const binary = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const kernel = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Kernel;
  const base = (kernel.heapBase() + 63) & ~63;
  kernel.memory.grow(Math.ceil((base + bytes) / PAGE_BYTES));
  return [kernel, base];
}
