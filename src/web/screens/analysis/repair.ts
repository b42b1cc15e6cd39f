import { carryOver } from "../../../game/carry-over.ts";
import { withFiles } from "../../files/files.ts";
import { pickOf, picksIn, REPAIR_TAG, withPick } from "../../files/picks.ts";
import { listProblems, loadSource } from "../../files/problems.tsx";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { sourceOf } from "../../storage/schema.ts";
import { toast } from "../../ui/toast.tsx";
import type { Study } from "./study.ts";

/** The file that a game was read from, and its number there. A copy that a conflict made has its original's. */
export function originOf({ summary }: Study): { id: string; number: number } | undefined {
  const found = summary && sourceOf(summary.copyOf ?? summary.id);
  return found && { id: found.source, number: found.index + 1 };
}

/** Reads the game again with a repair, and makes the difference one edit of the game as it now stands. */
export async function repair(study: Study, pick: string): Promise<void> {
  const origin = originOf(study);
  const source = origin && (await loadSource(origin.id));
  if (!origin || !source) return;
  const { game } = study;
  const before = picksIn(game.toRecord(), source, origin.number);
  const after = withPick(before, pick);
  const listed = await listProblems(origin.id, async () => ({ [origin.number]: after }), origin.number);
  const move = pick.split("=")[1];
  const problem = listed?.problems.find((each) => each.repaired && pickOf(each, move) === pick);
  const read = await withFiles((files) => files.readings(source, origin.number, [before, after]));
  if ("refusal" in read) return void toast(describeFault(read.refusal));
  // An address may name a repair that is not on offer, and a second tap may have been quicker.
  if (!problem || before === after || before !== picksIn(game.toRecord(), source, origin.number)) return;
  study.change(() =>
    game.asOneEdit(() => {
      carryOver(game, read[0], read[1]);
      game.setTags({ ...game.tags, [REPAIR_TAG]: after });
      const repaired = game
        .lineThrough(game.root)
        .find((node) => node.ply === problem.ply && node.move === move);
      game.goTo(repaired ?? game.root);
    }),
  );
  study.keepResult();
  study.offerUndo(t.analysis.repaired);
}
