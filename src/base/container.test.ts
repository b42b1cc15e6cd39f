import { crc32 as zlibCrc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { crc32, seal, unseal } from "./container.ts";

const KIND = { magic: "TEST", version: 2, name: "sample" };

test("the checksum is zlib's CRC-32", () => {
  fc.assert(fc.property(fc.uint8Array(), (bytes) => crc32(bytes) === zlibCrc32(bytes)));
});

test("any damaged byte, a short file and a newer version are refused", () => {
  const bytes = seal(KIND, Uint8Array.of(1, 2, 3));
  expect(unseal(KIND, bytes)).toEqual({ version: 2, payload: Uint8Array.of(1, 2, 3) });
  for (const at of bytes.keys())
    expect(() => unseal(KIND, bytes.with(at, bytes[at] ^ 0x10))).toThrow(/sample/);
  expect(() => unseal(KIND, bytes.subarray(0, -1))).toThrow(/2 bytes, not 3/);
  expect(() => unseal({ ...KIND, version: 1 }, bytes)).toThrow(/version 2/);
});
