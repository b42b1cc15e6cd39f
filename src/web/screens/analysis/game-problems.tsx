import type { VNode } from "preact";
import type { Problem } from "../../../formats/types.ts";
import { pickOf, picksIn, REPAIR_TAG } from "../../files/picks.ts";
import { listProblems, ProblemList } from "../../files/problems.tsx";
import { useStored } from "../../storage/use-stored.ts";
import { originOf, repair } from "./repair.ts";
import type { Study } from "./study.ts";

/** What could not be read of the open game: the problems that are `open`, and the repairs that were `made`. */
export function useGameProblems(study: Study): { open: VNode; made: VNode; asking: boolean } {
  const { game } = study;
  const origin = originOf(study);
  void study.revision.value;
  const found = useStored(game.tags[REPAIR_TAG] ?? "", async () => {
    if (!origin) return undefined;
    const { id, number } = origin;
    return listProblems(
      id,
      async (source) => ({ [number]: picksIn(game.toRecord(), source, number) }),
      number,
    );
  });
  const problems = found?.problems.filter(({ severity }) => severity !== "note") ?? [];
  const list = (shown: Problem[], settled: boolean): VNode => (
    <ProblemList
      problems={shown}
      settled={settled}
      onRepair={(problem, move) => repair(study, pickOf(problem, move))}
    />
  );
  const open = problems.filter(({ repaired }) => !repaired);
  return {
    open: list(open, false),
    made: list(
      problems.filter(({ repaired }) => repaired),
      true,
    ),
    asking: open.some(({ repairs }) => repairs?.length),
  };
}
