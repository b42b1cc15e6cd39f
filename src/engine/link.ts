// Moves objects into a WebAssembly memory, where JavaScript and compiled code can both work on them. Arrays are
// replaced with views of that memory. Numbers stay in their fields, and are copied whenever control passes over.
import type { IntegerArray } from "./lookups.ts";

type Numbers = Record<string, number | boolean>;

/** How the compiled code sees a class: a 32-bit word for each field. */
export interface Layout {
  /** Each field's name and type. */
  readonly fields: readonly (readonly [string, string])[];
  /** There is only one such object, so the code has what its fields hold, or for a number the object's address, as links. */
  readonly single: boolean;
  /** The methods for which the compiled code calls out. */
  readonly hostMethods: readonly string[];
  /** Copy the numbers that can change to the object's words, and back. */
  save(object: Numbers, words: Int32Array, at: number): void;
  load(object: Numbers, words: Int32Array, at: number): void;
}

export type Imports = Record<string, Record<string, (...args: number[]) => unknown>>;

type ViewOf = new (buffer: ArrayBufferLike, byteOffset: number, length: number) => IntegerArray;

export const isNumeric = (type: string): boolean => type === "number" || type === "boolean";

export class Link {
  /** The host methods of all that has been placed, by class. */
  readonly imports: Imports = {};
  private readonly layouts: Record<string, Layout>;
  private readonly words: Int32Array;
  private readonly end: number;
  private free: number;
  private readonly addresses = new Map<object, number>();
  /** The address of an object of each class. */
  private readonly places = new Map<string, number>();
  private readonly mirrored: { layout: Layout; object: Numbers; at: number }[] = [];

  /** Takes its room from the bytes between `start` and `end`. */
  constructor(layouts: Record<string, Layout>, memory: WebAssembly.Memory, start: number, end: number) {
    this.layouts = layouts;
    this.words = new Int32Array(memory.buffer);
    this.free = start;
    this.end = end;
  }

  /**
   * Places an object with all that it holds, and returns its address. The numbers of objects in an array are
   * not kept in step: only one side may use those.
   */
  place(type: string, object: object, inStep = true): number {
    const known = this.addresses.get(object);
    if (known !== undefined) return known;
    const layout = this.layouts[type];
    const address = this.allot(4 * layout.fields.length);
    this.addresses.set(object, address);
    if (layout.single && this.places.has(type)) throw new RangeError(`the search has a second ${type}`);
    this.places.set(type, address);
    for (const [index, [name, fieldType]] of layout.fields.entries())
      this.words[address / 4 + index] = this.wordFor(object, name, fieldType);
    if (inStep) this.mirrored.push({ layout, object: object as Numbers, at: address / 4 });
    for (const name of layout.hostMethods) {
      const method = Reflect.get(object, name) as (...args: number[]) => unknown;
      this.imports[type] ??= {};
      this.imports[type][name] = (...args) => {
        this.load();
        const result = method.apply(object, args);
        this.save();
        return result;
      };
    }
    return address;
  }

  /** Copies an array's buffer to an address, where `place` will then find it, and returns that. */
  pin({ buffer }: IntegerArray, address: number): number {
    this.addresses.set(buffer, address);
    new Uint8Array(this.words.buffer, address).set(new Uint8Array(buffer));
    return address;
  }

  /** A link for each field of the single objects, in the order of the layouts. */
  links(): number[] {
    return Object.entries(this.layouts).flatMap(([type, { single, fields }]) => {
      const address = this.places.get(type) ?? 0;
      const linkOf = ([, fieldType]: readonly [string, string], index: number): number =>
        isNumeric(fieldType) ? address : this.words[address / 4 + index];
      return single ? fields.map(linkOf) : [];
    });
  }

  /** Before compiled code runs. */
  save(): void {
    for (const { layout, object, at } of this.mirrored) layout.save(object, this.words, at);
  }

  /** After it has run. */
  load(): void {
    for (const { layout, object, at } of this.mirrored) layout.load(object, this.words, at);
  }

  private wordFor(object: object, name: string, type: string): number {
    const value: unknown = Reflect.get(object, name);
    if (isNumeric(type)) return Number(value);
    if (ArrayBuffer.isView(value)) {
      const view = this.move(value as IntegerArray);
      Reflect.set(object, name, view);
      return view.byteOffset;
    }
    if (Array.isArray(value))
      return this.move(Int32Array.from(value, (item) => this.place(type.slice(0, -2), item, false)))
        .byteOffset;
    return type in this.layouts ? this.place(type, value as object) : 0;
  }

  /** Arrays that shared a buffer still overlap afterwards. */
  private move(array: IntegerArray): IntegerArray {
    const { buffer } = this.words;
    if (array.buffer === buffer) return array;
    const address = this.addresses.get(array.buffer) ?? this.pin(array, this.allot(array.buffer.byteLength));
    return new (array.constructor as ViewOf)(buffer, address + array.byteOffset, array.length);
  }

  /** Each block starts a cache line, and has its size in the word before. */
  private allot(bytes: number): number {
    const address = (this.free + 4 + 63) & ~63;
    this.free = address + bytes;
    if (this.free > this.end) throw new RangeError("the search has outgrown its seat");
    this.words[address / 4 - 1] = bytes;
    return address;
  }
}
