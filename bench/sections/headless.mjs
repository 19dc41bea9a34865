import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { BENCH, OUT } from '../lib/folders.mjs';
import { once } from '../lib/sample.mjs';
import * as subjects from '../lib/subjects.mjs';
import { atMost, figure, ratioAtLeast, ratioAtMost } from '../lib/table.mjs';
import { runTask } from '../lib/task.mjs';

export const title = 'Rules and bots, in Node';
export const rounds = 3;

/** The peer's imports have no extensions, so Node cannot load it as it is. */
const bundleReducer = once(async () => {
  const outDir = join(OUT, 'reducer');
  await build({
    root: BENCH,
    configFile: false,
    logLevel: 'error',
    build: { ssr: 'node_modules/react-tetris/lib/models/Game.js', outDir },
  });
  return pathToFileURL(join(outDir, 'Game.js')).href;
});

const tetris = (columns, rows) => ({
  game: 'tetris',
  pace: 'human',
  options: { ...subjects.ENDLESS_TETRIS, columns, rows },
  ticks: 10_000,
});
/** A step on every tick, so that none is idle, and the same share of apples on any board. */
const snake = (side, growth) => ({
  game: 'snake',
  options: {
    columns: side,
    rows: side,
    growth,
    foodCount: Math.round(side ** 2 / 2500),
    wrap: true,
    stepMs: 1000 / 60,
  },
  ticks: 50_000,
});
/** The field is large enough for both levels to have bricks of one size. */
const breakout = (rows) => ({
  game: 'breakout',
  options: {
    levels: [subjects.wallOfBricks(125, rows)],
    width: 512,
    height: 700,
    brickWidth: 4,
    brickHeight: 4,
    powerUps: [],
    lives: 9,
  },
  ticks: 5000,
});

const tickRow = (measure, large, versus, small) => ({
  measure: `A tick: ${measure}`,
  unit: 'ns',
  versus,
  target: ratioAtMost(1.5),
  needs: { large: () => runTask('tick', large), small: () => runTask('tick', small) },
  read({ large, small }) {
    const shown = 'length' in large.hud ? 'length' : 'score';
    const note = `last ${shown} ${figure(large.hud[shown])} to ${figure(small.hud[shown])}`;
    return { ours: large.nanoseconds, other: small.nanoseconds, note };
  },
});

const botRow = ({ name, game, props }, pace) => ({
  measure: `A bot's worst tick: ${name}, ${pace} pace`,
  unit: 'ms',
  target: atMost(50),
  // With Node's usual threads, since a cold start is the point.
  needs: { bot: () => runTask('bot', { game, pace, options: props }, []) },
  read: ({ bot }) => ({ ours: bot.worst, note: `mean ${figure(bot.mean * 1000)} µs` }),
});

export const createRows = () => [
  {
    measure: 'Tetris pieces a second',
    unit: 'pieces',
    versus: "react-tetris's reducer",
    target: ratioAtLeast(8),
    needs: {
      ours: () => runTask('pieces', {}),
      other: async () => runTask('pieces', { peerUrl: await bundleReducer() }),
    },
    read: (samples) => samples,
  },
  tickRow('Tetris, 2,000 cells', tetris(20, 100), '200 cells', tetris(10, 20)),
  tickRow('Snake, 250,000 cells', snake(500, 1), '25,000 cells', snake(158, 1)),
  tickRow('Snake, ten times as long', snake(500, 100), 'the short snake', snake(500, 8)),
  tickRow('Breakout, 10,000 bricks', breakout(80), '1,000 bricks', breakout(8)),
  ...[
    ...subjects.DEFAULTS,
    subjects.ours('tetris', 'Tetris, 40 by 100', { columns: 40, rows: 100 }),
    subjects.hugeSnake,
    subjects.hugeBreakout,
  ].flatMap((subject) => ['human', 'fast'].map((pace) => botRow(subject, pace))),
];
