import { say } from "../../base/particulars.ts";
import { caught, error, note } from "../problems.ts";
import type { Cursor, Draft, DraftMove } from "../replay/draft.ts";
import type { Place } from "../types.ts";
import type { ByteReader } from "./bytes.ts";

/** A node as XQF, CBR and CBF store it. The first one is the root, whose move means nothing. */
export interface StoredNode {
  move: DraftMove;
  comment: string;
  hasNext: boolean;
  hasAlternative: boolean;
}

/**
 * Adds nodes in their stored order: each is followed by all that comes after it, and then by its
 * alternative. `next` returns undefined at the end of the data, and may throw an `InputError`.
 */
export function readNodes(draft: Draft, next: () => StoredNode | undefined, place: () => Place): void {
  const forks: Cursor[] = [];
  try {
    const root = next();
    if (root) draft.remark(draft.root, root.comment);
    let at = root?.hasNext ? draft.root : undefined;
    while (at) {
      const node = next();
      if (!node) {
        // Programs save a bare position this way, and then nothing is missing.
        const report = draft.moves.length > 0 ? error : note;
        draft.report(report(say("truncated/move"), place()));
        return;
      }
      const after = draft.add(at, node.move);
      draft.remark(after, node.comment);
      if (node.hasAlternative) forks.push(at);
      at = node.hasNext ? after : forks.pop();
    }
  } catch (thrown) {
    draft.report(caught(thrown, place()));
  }
}

/** `readNodes` for binary data, which begins `base` bytes into its file. */
export function readBinaryNodes(draft: Draft, data: ByteReader, base: number, read: () => StoredNode): void {
  readNodes(
    draft,
    () => (data.left > 0 ? read() : undefined),
    () => ({ byte: base + data.at }),
  );
}
