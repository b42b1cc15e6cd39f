import { useEffect, useState } from "preact/hooks";
import { proseOf } from "../../game/drawings.ts";
import type { GameNode } from "../../game/tree.ts";
import type { Move, Square } from "../../rules/types.ts";
import type { Tree } from "./tree.ts";

const REPLY_MS = 450;

interface Progress {
  stage: "asked" | "right" | "wrong" | "solved" | "shown";
  /** What the author says of a wrong try. */
  remark?: string;
  hint?: Square;
}

export interface Puzzle extends Progress {
  /** Whether the answer is still hidden. */
  open: boolean;
  /** Whether it is the solver's move. */
  waiting: boolean;
  attempt(move: Move): void;
  giveHint(): void;
  reveal(): void;
  restart(): void;
}

/** The main line is the solution, and any move that mates is right too. A variation explains a wrong try. */
export function usePuzzle(
  asked: boolean,
  tree: Tree,
  node: GameNode,
  goTo: (node: GameNode) => void,
  onSolved: () => void,
): Puzzle {
  const [progress, setProgress] = useState<Progress>({ stage: "asked" });
  const open = asked && tree.positions.size > 0 && progress.stage !== "solved" && progress.stage !== "shown";
  const waiting = open && node.ply % 2 === 0;
  const expected = node.children.at(0);

  function advance(to: GameNode, mates = false): void {
    const solved = mates || to.children.length === 0;
    goTo(to);
    setProgress({ stage: solved ? "solved" : "right" });
    if (solved) onSolved();
  }

  useEffect(() => {
    if (!open || waiting || !expected) return;
    const timer = setTimeout(() => advance(expected), REPLY_MS);
    return () => clearTimeout(timer);
  }, [node, open]);

  return {
    ...progress,
    open,
    waiting,
    attempt(move) {
      const tried = tree.after(node, move);
      const mates = tree.positions.get(tried)?.legalMoves().length === 0;
      if (mates || tried === expected) advance(tried, mates);
      else setProgress({ stage: "wrong", remark: proseOf(tried.comment) });
    },
    giveHint: () => setProgress({ ...progress, hint: expected?.move.slice(0, 2) }),
    reveal() {
      setProgress({ stage: "shown" });
      goTo(expected ?? node);
    },
    restart() {
      setProgress({ stage: "asked" });
      goTo(tree.root);
    },
  };
}
