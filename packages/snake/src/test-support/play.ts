import { createRun } from '@arcade/engine/run';
import fc from 'fast-check';
import { createSnakeBot, snakeRules } from '../headless';

export const ACTIONS = ['up', 'right', 'down', 'left'];
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** A run with a list of its events. Unless a preset is named, the snake takes a step each tick. */
export function start(options = {}, seed = 1) {
  const events = [];
  const run = createRun(snakeRules, {
    seed,
    options: options.preset ? options : { stepMs: 16, ...options },
    onEvent: (event) => events.push(event),
  });
  return Object.assign(run, { events });
}

export const headOf = (run) => run.inspect().body[0];
export const eventsOf = (run, type) => run.events.filter((event) => event.type === type);

export function tap(run, ...actions) {
  for (const action of actions) {
    run.press(action);
    run.release(action);
  }
}

/** Takes one step in each of these directions. */
export function walk(run, ...actions) {
  for (const action of actions) {
    tap(run, action);
    run.step();
  }
}

/** Lets a bot play until `done` says so or the run ends. */
export function playUntil(run, done = () => false, bot = createSnakeBot({ pace: 'human' })) {
  while (!run.result && !done()) {
    if (run.tick > 500_000) throw new Error('The run is going nowhere.');
    run.step(bot(run));
  }
  return run;
}

/** The first run, by seed, that starts as the test needs. */
export function findRun(options, suits) {
  for (let seed = 0; seed < 20_000; seed++) {
    const run = start(options, seed);
    if (suits(run.inspect())) return run;
  }
  throw new Error('No seed suits.');
}

/** Walks to a cell by a shortest path that touches nothing else. */
export function goTo(run, target) {
  const { columns, rows, body, food, walls, poison, bonus, portals } = run.inspect();
  const seen = new Set([body, food, walls, poison, bonus, portals].flat().map(String));
  seen.delete(String(target));
  const queue = [[body[0], []]];
  for (const [[x, y], path] of queue) {
    if (String([x, y]) === String(target)) return walk(run, ...path);
    for (const [action, [dx, dy]] of Object.entries(STEPS)) {
      const next = [x + dx, y + dy];
      const inside = next[0] >= 0 && next[0] < columns && next[1] >= 0 && next[1] < rows;
      if (inside && !seen.has(String(next))) queue.push([next, [...path, action]]);
      seen.add(String(next));
    }
  }
  throw new Error(`There is no way to ${target}.`);
}

/** The cells, as text, that the head could get to if only walls and portals were in the way. */
export function reachable({ columns, rows, body, walls, portals }, wrap) {
  const solid = new Set([...walls, ...portals].map(String));
  const seen = new Set([String(body[0])]);
  const queue = [body[0]];
  for (const [x, y] of queue)
    for (const [dx, dy] of Object.values(STEPS)) {
      const next = [(x + dx + columns) % columns, (y + dy + rows) % rows];
      const crosses = next[0] !== x + dx || next[1] !== y + dy;
      if ((crosses && !wrap) || solid.has(String(next)) || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push(next);
    }
  return seen;
}

const anyMap = fc.array(
  fc.string({ unit: fc.constantFrom('.', '.', '.', '.', '#'), minLength: 5, maxLength: 10 }),
  { maxLength: 8 },
);

function isAllowed(options) {
  try {
    return !!start(options);
  } catch (error) {
    if (/^Invalid (walls|portals) /.test(error.message)) return false;
    throw error;
  }
}

/** Any mix of options on a small board. */
export const anyOptions = fc
  .record({
    columns: fc.integer({ min: 4, max: 12 }),
    rows: fc.integer({ min: 4, max: 10 }),
    start: fc.constantFrom('side', 'middle'),
    stepMs: fc.integer({ min: 16, max: 70 }),
    speedUpMs: fc.constantFrom(0, 1.5),
    minStepMs: fc.constantFrom(16, 40),
    speed: fc.constantFrom(1, 1, 0.7, 2),
    growth: fc.constantFrom(0, 1, 1, 4),
    foodCount: fc.constantFrom(1, 1, 3, 100),
    walls: fc.oneof(fc.constant([]), anyMap),
    wrap: fc.boolean(),
    growingWalls: fc.boolean(),
    portals: fc.boolean(),
    poison: fc.boolean(),
    bonusFruit: fc.boolean(),
    peaceful: fc.boolean(),
  })
  .filter(isAllowed);
