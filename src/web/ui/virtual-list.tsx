import "./virtual-list.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Browsers cap an element's height, so beyond this a pixel of scrolling passes more than a pixel of rows. */
const MAX_HEIGHT = 15_000_000;
/** Rows drawn beyond each edge, which cover a fling and give the Tab key somewhere to go. */
const SPARE_ROWS = 8;

/** Where each named list was scrolled to. */
const scrolled = new Map<string, number>();

interface VirtualListProps {
  class: string;
  label?: string;
  /** A list with a name comes back where it was left, and a new name starts at the top. */
  name?: string;
  length: number;
  /** In pixels, the same for every row. */
  rowHeight: number;
  /** A row to bring into view, whenever this object changes. */
  reveal?: { index: number };
  row(index: number): VNode;
}

/**
 * A scrolling list of any length, of which only the rows in view exist. It keeps nothing for each row, since
 * N-Queens solutions run to millions.
 */
export function VirtualList(props: VirtualListProps): VNode {
  const { label, name, length, rowHeight, reveal, row } = props;
  const box = useRef<HTMLDivElement>(null);
  const [{ top, height }, setView] = useState({ top: 0, height: 0 });
  const measure = (): void => {
    if (!box.current) return;
    if (name !== undefined) scrolled.set(name, box.current.scrollTop);
    setView({ top: box.current.scrollTop, height: box.current.clientHeight });
  };
  useLayoutEffect(() => {
    if (name !== undefined) box.current?.scrollTo(0, scrolled.get(name) ?? 0);
    measure();
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [name]);

  const fullHeight = length * rowHeight;
  const scale = fullHeight > MAX_HEIGHT ? (fullHeight - height) / (MAX_HEIGHT - height) : 1;
  useLayoutEffect(() => {
    if (!reveal || !box.current || reveal.index >= length) return;
    const { scrollTop, clientHeight } = box.current;
    const offset = reveal.index * rowHeight - scrollTop * scale;
    if (offset >= 0 && offset + rowHeight <= clientHeight) return;
    box.current.scrollTop = (reveal.index * rowHeight - (clientHeight - rowHeight) / 2) / scale;
    measure();
  }, [reveal]);

  const first = Math.max(0, Math.min(length - 1, Math.floor((top * scale) / rowHeight)) - SPARE_ROWS);
  const end = Math.min(length, first + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS);
  return (
    <div ref={box} class={`scroll virtual-list ${props.class}`} onScroll={measure}>
      <div style={{ height: `${Math.min(fullHeight, MAX_HEIGHT)}px` }}>
        <ol aria-label={label} style={{ top: `${first * rowHeight - top * (scale - 1)}px` }}>
          {Array.from({ length: Math.max(0, end - first) }, (_, i) => (
            <li
              key={first + i}
              aria-posinset={first + i + 1}
              aria-setsize={length}
              style={{ height: `${rowHeight}px` }}
            >
              {row(first + i)}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
