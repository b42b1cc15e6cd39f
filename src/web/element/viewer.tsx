import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { splitComment } from "../../game/drawings.ts";
import type { GameRecord } from "../../game/record.ts";
import { resultText } from "../../game/titles.ts";
import { endOfLine, type GameNode, nodesTo } from "../../game/tree.ts";
import { formatMove } from "../../notation/moves.ts";
import { type Color, opposite } from "../../rules/types.ts";
import { Board } from "../board/board.tsx";
import type { Look } from "./look.ts";
import { Moves } from "./moves.tsx";
import { usePuzzle } from "./puzzle.ts";
import { Tool } from "./tool.tsx";
import { plant } from "./tree.ts";

export interface ViewerOptions {
  look: Look;
  puzzle: boolean;
  /** How many moves of the main line are played at first. */
  ply: number;
  orientation?: Color;
  autofocus: boolean;
}

interface ViewerProps extends ViewerOptions {
  game: GameRecord;
  /** Another game of the collection was asked for. */
  onTurn(step: 1 | -1): void;
  onSolved(): void;
}

const STEP_KEYS = { first: "Home", previous: "ArrowLeft", next: "ArrowRight", last: "End" } as const;

/** Where each key leads from a node. */
function destinations(node: GameNode, root: GameNode): Record<string, GameNode | undefined> {
  const siblings = node.parent?.children ?? [];
  const at = siblings.indexOf(node);
  return {
    Home: root,
    ArrowLeft: node.parent ?? node,
    ArrowRight: node.children[0] ?? node,
    End: endOfLine(node),
    ArrowUp: siblings[at - 1],
    ArrowDown: siblings[at + 1],
  };
}

/** One position, game or puzzle. */
export function Viewer({ game, look, ...props }: ViewerProps): VNode {
  const { words, notation } = look;
  const tree = useMemo(() => plant(game), []);
  const { root, start, positions } = tree;
  const [node, goTo] = useState(() => {
    const line = [root, ...nodesTo(endOfLine(root))];
    return (!props.puzzle && line[Math.min(props.ply, line.length - 1)]) || root;
  });
  const [orientation, setOrientation] = useState(
    props.orientation ?? ((props.puzzle && start?.turn) || "red"),
  );
  const puzzle = usePuzzle(props.puzzle, tree, node, goTo, props.onSolved);
  const box = useRef<HTMLDivElement>(null);
  const takeFocus = (): void => box.current?.focus({ preventScroll: true });
  useEffect(() => void (props.autofocus && takeFocus()), []);

  const position = positions.get(node);
  const before = positions.get(node.parent);
  const pieces = (position ?? start)?.pieces ?? [];
  const general = pieces.find(({ color, role }) => role === "general" && color === position?.turn);
  const { prose, drawings } = splitComment(node.comment);
  const listed = !puzzle.open && root.children.length > 0;
  const ways = listed ? destinations(node, root) : {};
  const flip = (): void => setOrientation(opposite(orientation));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const way = ways[event.key];
    if (way) goTo(way);
    else if (event.key.toLowerCase() === "f") flip();
    else if (event.key === "[" || event.key === "]") props.onTurn(event.key === "]" ? 1 : -1);
    else return;
    event.preventDefault();
  }

  /** For a button that goes when it is pressed. */
  const keepingFocus = (action: () => void) => (): void => {
    takeFocus();
    action();
  };
  const { stage } = puzzle;
  const prompt =
    stage === "asked" || stage === "shown"
      ? words.toMove(words.colors[(position ?? start)?.turn ?? "red"])
      : words[stage];
  const remark = !listed && (puzzle.remark || prose);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it takes the keys of all that is inside it
    <div
      ref={box}
      class={listed || props.puzzle ? "viewer wide" : "viewer"}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="stage" onPointerDown={takeFocus}>
        <Board
          look={look.board}
          labels={{
            ...words,
            piece: ({ color, role }) => words.pieces[color][role],
            point: (square) => square,
          }}
          pieces={pieces}
          orientation={orientation}
          lastMove={node.move || undefined}
          check={position?.inCheck ? general?.square : undefined}
          drawings={drawings}
          marks={puzzle.hint ? [{ square: puzzle.hint, tone: "info" }] : []}
          movable={puzzle.waiting ? position?.turn : undefined}
          moves={puzzle.waiting ? position?.legalMoves() : []}
          onMove={puzzle.attempt}
        />
      </div>
      <div class="side">
        {tree.fault && (
          <p class="fault" role="alert">
            {tree.fault}
          </p>
        )}
        {props.puzzle && (
          <p class={`prompt ${stage}`} role="status">
            {prompt}
          </p>
        )}
        {remark && <p>{remark}</p>}
        {listed && (
          <Moves tree={tree} cursor={node} notation={notation} result={resultText(game.tags)} goTo={goTo} />
        )}
        {(listed || props.puzzle) && (
          <div class="tools">
            <Tool icon="flip" label={words.flip} onClick={flip} />
            {listed &&
              (["first", "previous", "next", "last"] as const).map((step) => {
                const way = ways[STEP_KEYS[step]] ?? node;
                return (
                  <Tool
                    key={step}
                    icon={step}
                    label={words[step]}
                    off={way === node}
                    onClick={() => goTo(way)}
                  />
                );
              })}
            {puzzle.open && root.children.length > 0 && (
              <>
                <button type="button" onClick={() => puzzle.waiting && puzzle.giveHint()}>
                  {words.hint}
                </button>
                <button type="button" onClick={keepingFocus(puzzle.reveal)}>
                  {words.solution}
                </button>
              </>
            )}
            {props.puzzle && !puzzle.open && (
              <Tool icon="restart" label={words.again} onClick={keepingFocus(puzzle.restart)} />
            )}
          </div>
        )}
        <span class="spoken" aria-live="polite">
          {before && `${formatMove(before, node.move, notation)} ${prose}`}
        </span>
      </div>
    </div>
  );
}
