import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Tour } from "../../../learn/lessons/tour.ts";
import type { TourTask } from "../../../learn/lessons/types.ts";
import { promptOf } from "../../../learn/lessons/wording.ts";
import type { Move, Square } from "../../../rules/types.ts";
import type { Mark } from "../../board/types.ts";
import { UserBoard } from "../../game-view/look.tsx";
import { pieceName } from "../../i18n/common.ts";
import { t } from "../../i18n/locale.ts";
import { pointName } from "../../i18n/points.ts";
import { playSound } from "../../ui/sound.ts";
import { Frame, type Sheet } from "./frame.tsx";
import { starsFor } from "./standing.ts";

interface State {
  tour: Tour;
  moves: Move[];
  hinted?: boolean;
  refusal?: { text: string; squares: readonly Square[] };
}

/** Collecting stars. Trying what the rules forbid costs nothing here: that is how they are learnt. */
export function TourPlay({ task, sheet }: { task: TourTask; sheet: Sheet }): VNode {
  const [state, setState] = useState<State>(() => ({ tour: Tour.of(task), moves: [] }));
  const [helped, setHelped] = useState(false);
  const { tour, moves, hinted, refusal } = state;
  const way = useMemo(() => tour.shortest(), [tour]);
  const [fewest] = useState(way?.length ?? 0);
  const starsAfter = (count: number): number => starsFor(Number(helped) + Math.ceil((count - fewest) / 2));
  const passed = tour.stars.length === 0;

  function play(move: Move): void {
    const next = tour.play(move);
    playSound(next.stars.length < tour.stars.length ? "capture" : "move");
    setState({ tour: next, moves: [...moves, move] });
    if (next.stars.length === 0) sheet.onPass(starsAfter(moves.length + 1));
  }

  function refuse(move: Move): void {
    const why = tour.whyNot(move);
    const text = why
      ? t.board.illegal[why.reason]
      : t.learn.onlyMoves(pieceName({ color: "red", role: task.role }));
    setState({ ...state, refusal: { text, squares: why?.squares ?? [] } });
  }

  function hint(): void {
    setHelped(true);
    setState({ tour, moves, hinted: true });
  }

  const marks: Mark[] = [
    ...tour.stars.map((square): Mark => ({ square, tone: "warn", star: true })),
    ...(refusal?.squares ?? []).map((square): Mark => ({ square, tone: "bad" })),
  ];
  const shown = hinted || task.say === "firstStar" ? way?.slice(0, 1) : undefined;
  const board = (
    <UserBoard
      pieces={tour.pieces}
      movable={passed ? undefined : "red"}
      moves={tour.moves()}
      lastMove={moves.at(-1)}
      marks={marks}
      arrows={shown?.map((move) => ({ move, tone: "good" }))}
      onMove={play}
      onRefused={refuse}
    />
  );
  const prompt = (
    <>
      {sheet.text.prompts[promptOf(task)]}
      <span class="visually-hidden">
        {t.learn.starsAt(tour.stars.map((star) => pointName(star)).join("; "))}
      </span>
    </>
  );
  const longer = moves.length > fewest ? t.learn.couldBeShorter(moves.length, fewest) : undefined;
  return (
    <Frame
      sheet={sheet}
      board={board}
      prompt={prompt}
      remark={passed ? longer : way ? refusal?.text : t.learn.outOfReach}
      stars={passed ? starsAfter(moves.length) : undefined}
      onHint={way && !passed ? hint : undefined}
    />
  );
}
