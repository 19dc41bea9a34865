import { createRun } from '@arcade/engine/run';
import { tetrisRules } from '../rules';

/** A run with shorthand for playing it. */
export function start(options = {}, seed = 1) {
  const events = [];
  const run = createRun(tetrisRules, { seed, options, onEvent: (event) => events.push(event) });
  const cells = () => run.inspect().piece.cells;
  return {
    run,
    events,
    cells,
    /** Taps each action in a tick of its own. */
    tap(...actions) {
      for (const action of actions) {
        run.press(action);
        run.release(action);
        run.step();
      }
    },
    left: () => Math.min(...cells().map(([x]) => x)),
    top: () => Math.min(...cells().map(([, y]) => y)),
    locks: () => events.filter((event) => event.type === 'lock'),
    clears: () => events.filter((event) => event.type === 'clear'),
    /** The piece as rows parted by `/`. */
    drawing: () => draw(cells()),
    /** Steps until `read()` changes, and returns how many ticks that took. */
    ticksUntilNew(read) {
      const [before, from] = [read(), run.tick];
      while (read() === before && run.tick < from + 1000) run.step();
      return run.tick - from;
    },
  };
}

export function draw(cells) {
  const span = (axis) => {
    const values = cells.map((cell) => cell[axis]);
    const low = Math.min(...values);
    return Array.from({ length: Math.max(...values) - low + 1 }, (_, i) => low + i);
  };
  const has = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
  return span(1)
    .map((y) =>
      span(0)
        .map((x) => (has(x, y) ? '#' : '.'))
        .join(''),
    )
    .join('/');
}

/** Starts a puzzle from a picture of the bottom rows, in which `@` marks the first piece. */
export function puzzle(queue, rotation, picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === '@' ? [[x, 20 - rows.length + y]] : [])),
  );
  const board = rows.map((row) => row.replaceAll('@', '.'));
  return start({ queue, board, startPiece: { rotation, cells }, ...options });
}

export const times = (count, value) => Array(count).fill(value);
