import "./editor.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatFen, INITIAL_FEN } from "../../../notation/fen.ts";
import { COLORS, ROLES } from "../../../rules/codes.ts";
import { findSetupProblems } from "../../../rules/setup.ts";
import { type Color, opposite, type Piece, type Square } from "../../../rules/types.ts";
import { UserBoard, UserPiece } from "../../game-view/look.tsx";
import { pieceName } from "../../i18n/common.ts";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { describeSetupProblem } from "../../i18n/setup.ts";
import type { ScreenProps } from "../../routes/router.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Field, Segmented } from "../../ui/inputs.tsx";
import { useKeys } from "../../ui/keys.ts";
import { BoardLayout } from "../../ui/layout.tsx";
import { useDraft } from "./draft.ts";

/** What a press on a point does. Without a brush, pieces are moved. */
type Brush = Piece | "erase" | undefined;

const BARE_GENERALS = "4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1";

function isPiece(brush: Brush, piece: Piece): boolean {
  return typeof brush === "object" && brush.color === piece.color && brush.role === piece.role;
}

function Palette({ brush, onChoose }: { brush: Brush; onChoose(brush: Brush): void }): VNode {
  const tool = (value: Brush, label: string, pressed: boolean, picture: VNode): VNode => (
    <button
      key={label}
      type="button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={() => onChoose(pressed ? undefined : value)}
    >
      {picture}
    </button>
  );
  const pieces = (color: Color): VNode[] =>
    ROLES.map((role) => ({ color, role })).map((piece) =>
      tool(piece, pieceName(piece), isPiece(brush, piece), <UserPiece piece={piece} />),
    );
  return (
    <fieldset class="editor-palette" aria-label={t.editor.palette}>
      {pieces("black")}
      {tool(undefined, t.editor.movePieces, brush === undefined, <Icon name="move" />)}
      {pieces("red")}
      {tool("erase", t.editor.erase, brush === "erase", <Icon name="trash" />)}
    </fieldset>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const { text, fault, setup, show, undo, handOver } = useDraft(params);
  // The library's other filters, which wait here while its position is set up.
  const search = params.get("search") ?? "";
  const [brush, setBrush] = useState<Brush>();
  const [orientation, setOrientation] = useState<Color>("red");
  const fen = formatFen(setup);
  const problems = findSetupProblems(setup);
  const unusable = problems.length > 0 || fault !== undefined;
  // The lab sends its switches along, and gets them back.
  const { for: sender, ...switches } = Object.fromEntries(params);

  const pieceAt = (square: Square): Piece | undefined =>
    setup.pieces.find((piece) => piece.square === square);
  function put(square: Square, piece: Piece | undefined, from?: Square): void {
    const others = setup.pieces.filter((other) => other.square !== square && other.square !== from);
    show(formatFen({ turn: setup.turn, pieces: piece ? [...others, { ...piece, square }] : others }));
  }
  function paint(square: Square): boolean {
    if (!brush) return false;
    if (brush === "erase") put(square, undefined);
    else {
      // A side has one general, so placing it moves it.
      const general =
        brush.role === "general" ? setup.pieces.find((piece) => isPiece(brush, piece)) : undefined;
      put(square, brush, general?.square);
    }
    return true;
  }
  const flip = (): void => setOrientation(opposite(orientation));
  useKeys({ f: flip, "Mod+z": undo, Escape: () => setBrush(undefined) });

  const board = (
    <UserBoard
      pieces={setup.pieces}
      orientation={orientation}
      movable="any"
      marks={problems.flatMap(({ squares }) => squares.map((square) => ({ square, tone: "bad" as const })))}
      onMove={(move) => put(move.slice(2), pieceAt(move.slice(0, 2)), move.slice(0, 2))}
      onPoint={paint}
      onRemove={(square) => put(square, undefined)}
    />
  );
  const controls = (
    <>
      <IconButton icon="flip" label={t.common.flip} onClick={flip} />
      <IconButton icon="undo" label={t.common.undo} disabled={!undo} onClick={() => undo?.()} />
      <IconButton
        icon="search"
        label={t.editor.search}
        disabled={unusable}
        onClick={() => handOver("library", { ...Object.fromEntries(new URLSearchParams(search)), fen })}
      />
      {sender !== "lab" && (
        <Button disabled={unusable} onClick={() => handOver("play", { fen })}>
          {t.editor.play}
        </Button>
      )}
      <Button
        kind={sender === "lab" ? undefined : "primary"}
        disabled={unusable}
        onClick={() => handOver("analysis", { fen })}
      >
        {t.editor.analyse}
      </Button>
      {sender === "lab" && (
        <Button kind="primary" disabled={unusable} onClick={() => handOver("lab", { ...switches, fen })}>
          {t.editor.toLab}
        </Button>
      )}
    </>
  );
  return (
    <BoardLayout room={220} board={board} controls={controls}>
      <div class="section stack editor">
        <Palette brush={brush} onChoose={setBrush} />
        {unusable && (
          <div class="editor-faults small">
            <Notice tone="warn">
              {fault && <p>{t.editor.unreadable(describeFault(fault))}</p>}
              {problems.map((problem) => (
                <p key={problem.message}>{describeSetupProblem(problem)}</p>
              ))}
            </Notice>
          </div>
        )}
        <Segmented
          hideLabel
          label={t.editor.turn}
          value={setup.turn}
          options={COLORS.map((color) => [color, t.editor.toMove(t.common.colors[color])])}
          onChange={(turn) => show(formatFen({ pieces: setup.pieces, turn }))}
        />
        <div class="row">
          <Button icon="restart" onClick={() => show(INITIAL_FEN)}>
            {t.editor.initial}
          </Button>
          <Button icon="close" onClick={() => show(BARE_GENERALS)}>
            {t.editor.clear}
          </Button>
          <Button icon="copy" onClick={() => copyText(fen)}>
            FEN
          </Button>
        </div>
        <Field label="FEN">
          <input
            class="input"
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onInput={(event) => show(event.currentTarget.value)}
          />
        </Field>
        <p class="muted small">{t.editor.help}</p>
      </div>
    </BoardLayout>
  );
}
