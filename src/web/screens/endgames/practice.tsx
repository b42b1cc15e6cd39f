import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { endingOf } from "../../../endgame/material.ts";
import { Exercise, MOVES_TO_HOLD, type Standing } from "../../../endgame/practice.ts";
import { formatFen, parseFen } from "../../../notation/fen.ts";
import type { Position } from "../../../rules/position.ts";
import { Referee } from "../../../rules/referee.ts";
import { type Move, opposite } from "../../../rules/types.ts";
import type { Arrow } from "../../board/types.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { PositionBoard } from "../../game-view/position-board.tsx";
import { t } from "../../i18n/locale.ts";
import { moveName, moveNames } from "../../i18n/moves.ts";
import { describeVerdict } from "../../i18n/verdict.ts";
import { positionLink } from "../../routes/links.ts";
import { href, navigate } from "../../routes/router.ts";
import { tabMemory } from "../../settings/tab.ts";
import { markSolved } from "../../storage/progress.ts";
import { TableStatus } from "../../tables/table-status.tsx";
import { useTables } from "../../tables/use-tables.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout } from "../../ui/layout.tsx";
import { STUDIES, type Study, solvedKey } from "./catalogue.ts";

/** Long enough for the student's own move to be seen to land. */
const REPLY_DELAY_MS = 350;

/** The moves played so far, by the FEN of each study. */
const attempts = tabMemory("endgames", v.object({ of: v.record(v.string(), v.array(v.string())) }), {
  of: {},
});
const NO_MOVES: readonly Move[] = [];

interface ReportProps {
  exercise: Exercise;
  standing: Standing;
  moves: readonly Move[];
}

function Report({ exercise, standing, moves }: ReportProps): VNode {
  const played = (moves.length + 1) >> 1;
  const holding = exercise.target.result === "draw";
  if (standing.state === "playing") {
    const progress = holding
      ? t.endgames.holding(played, MOVES_TO_HOLD)
      : t.endgames.winning(standing.outcome.mateIn ?? 0);
    const remark =
      played === 0 || holding
        ? ""
        : standing.slower > 0
          ? t.endgames.slower(standing.slower)
          : t.endgames.fastest;
    return <Notice tone={standing.slower > 0 ? "warn" : "info"}>{`${remark}${progress}`}</Notice>;
  }
  if (standing.state === "spoiled") {
    const before = new Referee(exercise.start, moves.slice(0, -1)).position;
    const [move, better] = [moves[moves.length - 1], standing.better[0]].map((each) =>
      moveName(before, each),
    );
    const { mateIn } = standing.outcome;
    return (
      <Notice tone="bad">
        {mateIn === null ? t.endgames.spoiledWin(move, better) : t.endgames.spoiledDraw(move, mateIn, better)}
      </Notice>
    );
  }
  const verdict = standing.verdict ? t.endgames.sentence(describeVerdict(standing.verdict)) : "";
  if (standing.state === "failed") return <Notice tone="bad">{`${verdict}${t.endgames.failed}`}</Notice>;
  return (
    <Notice tone="good">{`${verdict}${holding ? t.endgames.held : t.endgames.won(played, exercise.target.mateIn ?? 0)}`}</Notice>
  );
}

function MoveRecord({ start, moves }: { start: Position; moves: readonly Move[] }): VNode {
  const names = moveNames(start, moves);
  const rounds = names.flatMap((name, ply) => (ply % 2 === 0 ? [[name, names[ply + 1]]] : []));
  return (
    <ol class="section endgame-record numeric">
      {rounds.map(([own, reply], round) => (
        <li key={round}>
          <span>{own}</span> <span class="muted">{reply}</span>
        </li>
      ))}
    </ol>
  );
}

/** One study, played against the tables. */
export function Practice({ study }: { study: Study }): VNode {
  const start = useMemo(() => parseFen(study.fen), [study]);
  const status = useTables(endingOf(start) ?? "");
  const tables = status.state.kind === "ready" ? status.state.tables : undefined;
  const exercise = useMemo(() => tables && new Exercise(start, tables), [start, tables]);
  const moves = attempts.value.of[study.fen] ?? NO_MOVES;
  const setMoves = (played: Move[]): void => {
    attempts.value = { of: { ...attempts.value.of, [study.fen]: played } };
  };
  const [hinted, setHinted] = useState<readonly Move[]>();
  const [flipped, setFlipped] = useState(false);
  const position = useMemo(() => new Referee(start, moves).position, [start, moves]);
  const standing = useMemo(() => exercise?.standing(moves), [exercise, moves]);
  const playing = standing?.state === "playing";
  const ownTurn = playing && position.turn === start.turn;

  function play(move: Move): void {
    reportMove(position, move);
    setMoves([...moves, move]);
  }

  useEffect(() => {
    if (standing?.state === "passed") void markSolved(solvedKey(study));
    if (!exercise || !playing || ownTurn) return undefined;
    const timer = setTimeout(() => play(exercise.reply(moves)), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [standing]);

  const takeBack = (): void => setMoves(moves.slice(0, Math.max(0, (moves.length - 1) & ~1)));
  const hint = (): void => setHinted(moves);
  // A study that was passed begins afresh next time; any other attempt waits.
  const leave = (): void => {
    if (standing?.state === "passed") setMoves([]);
  };
  const toList = (): void => {
    leave();
    navigate("endgames");
  };
  const flip = (): void => setFlipped(!flipped);
  useKeys({ ArrowLeft: takeBack, h: hint, f: flip });

  let arrows: Arrow[] = [];
  if (standing?.state === "spoiled") arrows = [{ move: standing.better[0], tone: "good" }];
  else if (exercise && ownTurn && hinted === moves) arrows = [{ move: exercise.hint(moves) }];
  const lastMove = moves.at(-1);
  const next = STUDIES[STUDIES.indexOf(study) + 1];
  const analysis = positionLink(formatFen(start), moves, { flip: start.turn === "black" });

  return (
    <BoardLayout
      prompting
      board={
        <PositionBoard
          position={position}
          orientation={flipped ? opposite(start.turn) : start.turn}
          lastMove={lastMove}
          arrows={arrows}
          marks={
            lastMove && standing?.state === "spoiled"
              ? [{ square: lastMove.slice(2), tone: "bad", label: "??" }]
              : []
          }
          onMove={ownTurn ? play : undefined}
        />
      }
      controls={
        <>
          <Button kind="tool" icon="endgames" onClick={toList}>
            {t.endgames.list}
          </Button>
          <Button kind="tool" icon="restart" disabled={moves.length === 0} onClick={() => setMoves([])}>
            {t.endgames.restart}
          </Button>
          <Button kind="tool" icon="undo" disabled={moves.length === 0} onClick={takeBack}>
            {t.endgames.takeBack}
          </Button>
          <Button kind="tool" icon="hint" disabled={!ownTurn} onClick={hint}>
            {t.endgames.hint}
          </Button>
          <Button kind="tool" icon="flip" onClick={flip}>
            {t.endgames.flip}
          </Button>
          <Button kind="tool" icon="analysis" onClick={() => location.assign(analysis)}>
            {t.endgames.analyse}
          </Button>
        </>
      }
    >
      <div class={`section stack prompt endgame-panel ${standing?.state ?? ""}`}>
        <div class="endgame-heading">
          <h1>{t.endgames.studies[study.id]}</h1>
          <span class="muted">{study.group === "hold" ? t.endgames.goalHold : t.endgames.goalWin}</span>
        </div>
        {exercise && standing ? (
          <Report exercise={exercise} standing={standing} moves={moves} />
        ) : (
          <TableStatus {...status} />
        )}
        {(standing?.state === "spoiled" || standing?.state === "failed") && (
          <div class="row">
            <Button kind="primary" onClick={takeBack}>
              {t.endgames.tryAgain}
            </Button>
          </div>
        )}
        {standing?.state === "passed" && (
          <div class="row">
            <a class="button primary" href={href("endgames", { study: next?.id })} onClick={leave}>
              {next ? t.endgames.nextStudy : t.endgames.allStudies}
            </a>
          </div>
        )}
      </div>
      {moves.length > 0 ? (
        <MoveRecord start={start} moves={moves} />
      ) : (
        <p class="section muted">{t.endgames.advice[study.group]}</p>
      )}
    </BoardLayout>
  );
}
