import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_SOLVE_SIZE } from "../../../queens/limits.ts";
import { t } from "../../i18n/locale.ts";
import { IconButton } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { parseSize, showPuzzle } from "./address.ts";

export function SizePicker({ size }: { size: number }): VNode {
  // The draft is state, so that redrawing during playback does not undo the typing.
  const [draft, setDraft] = useState(String(size));
  useEffect(() => setDraft(String(size)), [size]);
  const commit = (): void => {
    const chosen = parseSize(draft.normalize("NFKC").trim());
    setDraft(String(chosen ?? size));
    if (chosen === undefined) toast(t.queens.badSize(MAX_SOLVE_SIZE));
    else if (chosen !== size) showPuzzle({ size: chosen });
  };
  return (
    <div class="queens-size">
      <IconButton
        icon="minus"
        label={t.queens.smaller}
        disabled={size === 1}
        onClick={() => showPuzzle({ size: size - 1 })}
      />
      <label>
        <span aria-hidden="true">N</span>
        <input
          class="input numeric"
          inputMode="numeric"
          aria-label={t.queens.size}
          style={{ width: `calc(${Math.min(9, Math.max(2, draft.length))}ch + 24px)` }}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      </label>
      <IconButton
        icon="plus"
        label={t.queens.larger}
        disabled={size === MAX_SOLVE_SIZE}
        onClick={() => showPuzzle({ size: size + 1 })}
      />
    </div>
  );
}
