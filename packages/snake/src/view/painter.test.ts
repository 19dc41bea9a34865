import { beforeAll, describe, expect, it, vi } from 'vitest';
import { snakeGame } from '../game';
import { createSnakeBot } from '../headless';
import { playUntil, start, tap } from '../test-support/play';

beforeAll(() => {
  vi.stubGlobal('Path2D', class {});
  return () => vi.unstubAllGlobals();
});

/** Paints as the runtime does, on a context that only counts its calls. */
function show(run, { smooth = true, reducedMotion = false, sprite = () => false } = {}) {
  const setup = { preset: 'arcade', options: run.options, view: { smooth } };
  const { width, height } = snakeGame.present(setup);
  const cell = width / run.inspect().columns;
  let boxes = [{ x: 0, y: 0, width, height }];
  let calls = 0;
  const transforms = [];
  const known = { canvas: { height }, transform: (...matrix) => transforms.push(matrix) };
  const count = () => void calls++;
  const painter = snakeGame.createPainter({
    ...setup,
    ...{ width, height, reducedMotion, sprite, pixel: 1, world: run.world, colors: { blocks: [] } },
    context: new Proxy(known, { get: (_, name) => known[name] ?? count }),
    look: { radius: 0.24, shade: 0.5 },
    tile: count,
    fill: count,
    damage: (x, y, w, h) => boxes.push({ x, y, width: w, height: h }),
  });
  function paint() {
    calls = 0;
    const changed = painter.update();
    const painted = boxes;
    painted.forEach((box) => painter.background(box));
    boxes = [];
    const gliding = painter.foreground(0.5);
    const cells = painted.reduce((sum, box) => sum + box.width * box.height, 0) / (cell * cell);
    const covers = ([x, y]) =>
      painted.some(
        (box) =>
          box.x <= x * cell &&
          box.y <= y * cell &&
          box.x + box.width >= (x + 1) * cell &&
          box.y + box.height >= (y + 1) * cell,
      );
    return { changed, gliding, cells, calls, covers, transforms };
  }
  paint();
  return paint;
}

describe.each([{ smooth: false }, { reducedMotion: true }])('with %j', (view) => {
  it('asks for no frames, and has nothing to paint between steps', () => {
    const run = start({ preset: 'arcade' });
    const paint = show(run, view);
    run.step(9);
    expect(paint()).toMatchObject({ changed: true, gliding: false });
    run.step(8);
    expect(paint()).toMatchObject({ changed: false, gliding: false });
  });
});

it('glides while the snake moves, and not once it is dead or waiting', () => {
  for (const peaceful of [false, true]) {
    const run = start({ preset: 'arcade', peaceful });
    const paint = show(run);
    run.step(10);
    expect(paint().gliding).toBe(true);
    run.step(500);
    expect(paint().gliding).toBe(false);
  }
});

it('turns the face in the frame after a key, before the step', () => {
  const [straight, turning] = [[], ['up']].map((keys) => {
    const run = start({ preset: 'arcade' });
    const paint = show(run);
    run.step(10);
    tap(run, ...keys);
    run.step();
    return paint().transforms.at(-1);
  });
  const angleOf = ([cos, sin]) => Math.atan2(sin, cos);
  expect(turning.slice(4)).toEqual(straight.slice(4));
  expect(angleOf(straight) - angleOf(turning)).toBeCloseTo(Math.PI / 8);
});

it.each([
  [40, 15],
  // The head is drawn larger than these tiny cells.
  [500, 100],
])('repaints only the ends of a long snake on a board %i across', (side, mostCells) => {
  const run = start({ columns: side, rows: side, growth: 100, foodCount: side / 10 });
  playUntil(run, () => run.hud.length > 200);
  const paint = show(run);
  run.step();
  const { cells, calls } = paint();
  expect(run.result).toBeNull();
  expect(cells).toBeLessThan(mostCells);
  expect(calls).toBeLessThan(400);
});

it('repaints every cell whose content changes, even when it misses some steps', () => {
  const modes = { wrap: true, portals: true, poison: true, bonusFruit: true, growingWalls: true };
  const run = start({ ...modes, foodCount: 3 });
  const bot = createSnakeBot();
  const paint = show(run, { smooth: false });
  const contents = () => {
    const { body, food, walls, poison, bonus } = run.inspect();
    // The two ends are drawn afresh on top each time.
    const lists = [body.slice(2, -3), food, walls, poison, bonus];
    return lists.flatMap((cells, kind) => cells.map((cell) => String([...cell, kind])));
  };
  for (let round = 0; round < 200; round++) {
    const before = contents();
    for (let step = 0; step <= round % 6; step++) run.step(bot(run));
    const after = contents();
    const { covers } = paint();
    const changed = [...before, ...after].filter(
      (it) => before.includes(it) !== after.includes(it),
    );
    expect(changed.filter((it) => !covers(it.split(',').map(Number)))).toEqual([]);
  }
  expect(run.hud.score).toBeGreaterThan(30);
});

it('offers each apple to the host’s `food` sprite', () => {
  const sprite = vi.fn(() => true);
  const run = start({ foodCount: 2 });
  show(run, { sprite });
  const boxes = run.inspect().food.map(([x, y]) => ['food', x * 32, y * 32, 32, 32]);
  expect(sprite.mock.calls).toEqual(boxes);
});
