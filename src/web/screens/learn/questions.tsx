// The tasks that are answered without a move.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { refereeOf } from "../../../learn/lessons/marking.ts";
import { listed, type PointTask, type RulingTask } from "../../../learn/lessons/types.ts";
import { promptOf } from "../../../learn/lessons/wording.ts";
import { parseSetup } from "../../../notation/fen.ts";
import type { GameResult, Square } from "../../../rules/types.ts";
import type { Mark } from "../../board/types.ts";
import { UserBoard } from "../../game-view/look.tsx";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { pieceName } from "../../i18n/common.ts";
import { t } from "../../i18n/locale.ts";
import { explainVerdict } from "../../i18n/verdict.ts";
import { Button } from "../../ui/button.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { Frame, type Sheet } from "./frame.tsx";
import { useLeadIn } from "./pacing.ts";
import { starsFor } from "./standing.ts";

export function PointQuestion({ task, sheet }: { task: PointTask; sheet: Sheet }): VNode {
  const [missed, setMissed] = useState<Square[]>([]);
  const [hinted, setHinted] = useState(false);
  const [passed, setPassed] = useState(false);
  const { pieces } = useMemo(() => parseSetup(task.fen), []);
  const points = listed(task.points);
  const stars = starsFor(new Set(missed).size + Number(hinted));

  function answer(square: Square): boolean {
    if (points.includes(square)) {
      setPassed(true);
      sheet.onPass(stars);
    } else setMissed([...missed, square]);
    return true;
  }

  const miss = passed ? undefined : missed.at(-1);
  const piece = pieces.find(({ square }) => square === miss);
  const marks = (passed || hinted ? points : []).map((square): Mark => ({ square, tone: "good" }));
  if (miss) marks.push({ square: miss, tone: "bad" });
  return (
    <Frame
      sheet={sheet}
      board={<UserBoard pieces={pieces} marks={marks} onPoint={passed ? undefined : answer} />}
      prompt={sheet.text.prompts[promptOf(task)]}
      remark={miss && (piece ? t.learn.thatIs(pieceName(piece)) : t.learn.notThere)}
      stars={passed ? stars : undefined}
      onHint={passed || hinted ? undefined : () => setHinted(true)}
    />
  );
}

export function RulingQuestion({ task, sheet }: { task: RulingTask; sheet: Sheet }): VNode {
  const { position, lastMove, watching } = useLeadIn(task);
  const verdict = useMemo(() => refereeOf(task).verdict(), []);
  const [given, setGiven] = useState<GameResult[]>([]);
  const passed = verdict !== undefined && given.includes(verdict.result);

  function answer(result: GameResult): void {
    setGiven([...given, result]);
    if (result === verdict?.result) sheet.onPass(starsFor(given.length));
  }

  const { colors } = t.common;
  const results = [
    ["1-0", t.verdict.wins(colors.red)],
    ["1/2-1/2", t.verdict.draw],
    ["0-1", t.verdict.wins(colors.black)],
  ] as const;
  const answers = results.map(([result, label]) => (
    <Button
      key={result}
      small
      disabled={watching || given.includes(result)}
      onClick={onceATap(() => answer(result))}
    >
      {label}
    </Button>
  ));
  return (
    <Frame
      sheet={sheet}
      board={<PositionBoard position={position} lastMove={lastMove} />}
      prompt={sheet.text.prompts[promptOf(task)]}
      remark={passed ? explainVerdict(verdict) : given.length > 0 ? t.learn.watchAgain : undefined}
      stars={passed ? starsFor(given.length - 1) : undefined}
      answers={answers}
    />
  );
}
