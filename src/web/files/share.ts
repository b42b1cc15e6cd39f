// A game inside a link: the format's version, a dot, and the record as deflated JSON in base 64.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fromUint8Array, toUint8Array } from "js-base64";
import { refusal } from "../../base/errors.ts";
import type { GameRecord } from "../../game/record.ts";
import { checkRecord } from "./foreign.ts";

/** Characters. Browsers take far more, but chat programs and mail cut long addresses. */
const MAX_LINK = 32_000;
const MAX_INFLATED_BYTES = 2_000_000;

/** `undefined` if the game is too large for a link. */
export function encodeShare(json: string): string | undefined {
  const bytes = strToU8(json);
  if (bytes.length > MAX_INFLATED_BYTES) return undefined;
  const text = `1.${fromUint8Array(deflateSync(bytes, { level: 9 }), true)}`;
  return text.length <= MAX_LINK ? text : undefined;
}

function inflate(bytes: Uint8Array): string {
  const whole = new Uint8Array(MAX_INFLATED_BYTES);
  let length = 0;
  // `set` throws beyond the end, which stops a small link that unpacks into a huge text.
  const stream = new Inflate((chunk) => {
    whole.set(chunk, length);
    length += chunk.length;
  });
  for (let i = 0; i < bytes.length; i += 1024)
    stream.push(bytes.subarray(i, i + 1024), i + 1024 >= bytes.length);
  return strFromU8(whole.subarray(0, length));
}

/** The JSON value, unchecked. Throws an `InputError`: `link.version` or `link.damaged`. */
export function unpackShare(text: string): unknown {
  // Chat programs take the full stop or the bracket after a link for a part of it.
  const [, version, body] = /^(\d+)\.([\w-]*)/.exec(text) ?? [];
  if (Number(version) > 1) throw refusal("link.version");
  let value: unknown;
  try {
    if (text.length <= MAX_LINK) value = JSON.parse(inflate(toUint8Array(body)));
  } catch {
    value = undefined;
  }
  if (!value) throw refusal("link.damaged");
  return value;
}

/** Throws as `unpackShare` does, or with the code of a fault in the game. */
export function decodeShare(text: string): GameRecord {
  return checkRecord(unpackShare(text));
}
