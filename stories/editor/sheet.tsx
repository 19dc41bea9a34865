import { useId, useRef, useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { BRICKS, type Cell, type Level } from './level';

const MOVES: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface SheetProps {
  level: Level;
  brush: string;
  /** `goesOn` says that the line is part of the stroke before it. */
  onPaint(from: Cell, to: Cell, letter: string, goesOn: boolean): void;
  onBrush(letter: string): void;
}

/** The grid of bricks, painted by mouse, finger or keys. */
export function Sheet({ level, brush, onPaint, onBrush }: SheetProps): ReactElement {
  const id = useId();
  const stroke = useRef<{ at: Cell; letter: string } | null>(null);
  const [wanted, setCursor] = useState<Cell>([0, 0]);
  const columns = level[0].length;
  const inside = (x: number, y: number): Cell => [
    Math.min(Math.max(Math.floor(x), 0), columns - 1),
    Math.min(Math.max(Math.floor(y), 0), level.length - 1),
  ];
  const cursor = inside(...wanted);

  function onPointer(event: PointerEvent): void {
    const isStart = event.type === 'pointerdown';
    if (!isStart && !(stroke.current && event.buttons)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const at = inside(
      ((event.clientX - box.left) / box.width) * columns,
      ((event.clientY - box.top) / box.height) * level.length,
    );
    const last = isStart ? { at, letter: event.button === 2 ? '.' : brush } : stroke.current!;
    if (!isStart && String(at) === String(last.at)) return;
    stroke.current = { at, letter: last.letter };
    setCursor(at);
    onPaint(last.at, at, last.letter, !isStart);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const letter = key.toUpperCase();
    if (MOVES[key]) {
      const next = inside(cursor[0] + MOVES[key][0], cursor[1] + MOVES[key][1]);
      setCursor(next);
      if (event.shiftKey) onPaint(cursor, next, brush, event.repeat);
    } else if (key === ' ' || key === 'Enter') onPaint(cursor, cursor, brush, false);
    else if (key === 'Delete' || key === 'Backspace') onPaint(cursor, cursor, '.', false);
    else if (BRICKS[letter]) {
      onBrush(letter);
      onPaint(cursor, cursor, letter, false);
    } else return;
    event.preventDefault();
  }

  return (
    <div
      className="sheet"
      role="grid"
      tabIndex={0}
      aria-label="Bricks"
      aria-activedescendant={`${id}${cursor}`}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onPointerUp={() => (stroke.current = null)}
      onPointerLeave={() => (stroke.current = null)}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
    >
      {level.map((letters, y) => (
        <div key={y} role="row">
          {[...letters].map((letter, x) => (
            <div
              key={x}
              id={`${id}${[x, y]}`}
              className="brick"
              role="gridcell"
              aria-label={BRICKS[letter]}
              aria-selected={x === cursor[0] && y === cursor[1]}
              data-letter={letter}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
