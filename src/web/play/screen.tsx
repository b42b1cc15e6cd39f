import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Position } from "../../rules/position.ts";
import { PositionBoard } from "../board/position-board.tsx";
import { common } from "../i18n/common.ts";
import { IconButton } from "../ui/button.tsx";
import { BoardLayout } from "../ui/layout.tsx";

export function Screen(): VNode {
  const [position, setPosition] = useState(Position.initial);
  const [flipped, setFlipped] = useState(false);
  return (
    <BoardLayout
      board={
        <PositionBoard
          position={position}
          orientation={flipped ? "black" : "red"}
          onMove={(move) => setPosition(position.play(move))}
        />
      }
      controls={<IconButton icon="flip" label={common.flip} onClick={() => setFlipped(!flipped)} />}
    >
      <p class="section">{common.colors[position.turn]}</p>
    </BoardLayout>
  );
}
