// Homework and results as they travel: in a link, as a code, or in a file.
import { refusal } from "../../../base/errors.ts";
import { type Checked, checkParcel, idOf, type Parcel } from "../../../learn/homework.ts";
import { encodeShare, unpackShare } from "../../files/share.ts";

/** As a shared game, with a checksum: a changed letter must not change a mark. `undefined` if too large. */
export function packParcel(parcel: Parcel): string | undefined {
  return encodeShare(JSON.stringify([idOf(parcel), parcel]));
}

/** Throws an `InputError`: `link.version` or `link.damaged`. */
export function unpackParcel(code: string): Parcel {
  const value = unpackShare(code);
  const [checksum, contents]: unknown[] = Array.isArray(value) ? value : [];
  const checked = checkParcel(contents);
  if (checked.parcel && idOf(checked.parcel) === checksum) return checked.parcel;
  throw refusal("later" in checked ? "link.version" : "link.damaged");
}

/** Finds a link or a code in a message, though a mail program has broken it into lines. Throws as above. */
export function findParcel(message: string): Parcel {
  const start = Math.max(0, message.search(/(?<=(homework|result)=)|(?<![\w./])\d+\.[\w-]{20}/));
  const words = message.slice(start).split(/[\s>]+/, 1000);
  // Words that follow the link cannot be told from pieces of it, except by the checksum.
  for (let count = 1; ; count++) {
    try {
      return unpackParcel(words.slice(0, count).join(""));
    } catch (error) {
      if (count >= words.length) throw error;
    }
  }
}

export function readParcelFile(text: string): Checked {
  try {
    return checkParcel(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return { place: error.message };
    throw error;
  }
}
