import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const ROW_HEIGHT = 36;
/** Browsers cap an element's height, so beyond this a pixel of scrolling passes more than a pixel of rows. */
const MAX_HEIGHT = 15_000_000;
const SPARE_ROWS = 6;

interface LongListProps {
  label: string;
  length: number;
  /** A row to bring into view, whenever this object changes. */
  reveal?: { index: number };
  row(index: number): VNode;
}

/** A scrolling list of any length, of which only the rows in view exist. */
export function LongList({ label, length, reveal, row }: LongListProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [{ top, height }, setView] = useState({ top: 0, height: 0 });
  const measure = (): void => {
    if (box.current) setView({ top: box.current.scrollTop, height: box.current.clientHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const fullHeight = length * ROW_HEIGHT;
  const scale = fullHeight > MAX_HEIGHT ? (fullHeight - height) / (MAX_HEIGHT - height) : 1;
  useLayoutEffect(() => {
    if (!reveal || !box.current || reveal.index >= length) return;
    const { scrollTop, clientHeight } = box.current;
    const offset = reveal.index * ROW_HEIGHT - scrollTop * scale;
    if (offset >= 0 && offset + ROW_HEIGHT <= clientHeight) return;
    box.current.scrollTop = (reveal.index * ROW_HEIGHT - (clientHeight - ROW_HEIGHT) / 2) / scale;
    measure();
  }, [reveal]);

  const first = Math.max(0, Math.floor((top * scale) / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.min(length, first + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS);
  return (
    <div ref={box} class="scroll queens-list" onScroll={measure}>
      <div style={{ height: `${Math.min(fullHeight, MAX_HEIGHT)}px` }}>
        <ol aria-label={label} style={{ top: `${first * ROW_HEIGHT - top * (scale - 1)}px` }}>
          {Array.from({ length: Math.max(0, end - first) }, (_, i) => (
            <li
              key={first + i}
              aria-posinset={first + i + 1}
              aria-setsize={length}
              style={{ height: `${ROW_HEIGHT}px` }}
            >
              {row(first + i)}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
