import { withPage } from '../lib/browser.mjs';
import * as subjects from '../lib/subjects.mjs';
import { figure } from '../lib/table.mjs';
import { runTask } from '../lib/task.mjs';

export const title = 'Mounting and server rendering';
export const rounds = 3;

const { tetris, snake, breakout, catchBall, hugeSnake, hugeBreakout, manyLevels } = subjects;
const LARGE = [hugeSnake, hugeBreakout, manyLevels];

const sampler = (subject) => () => withPage(subject, ({ call }) => call('show', subject));

const paintRow = (subject, peer) => ({
  measure: `Mount to first paint: ${subject.name}`,
  unit: 'ms',
  versus: peer?.name,
  needs: { ours: sampler(subject), ...(peer && { peer: sampler(peer) }) },
  read: ({ ours: { ms, longTasks }, peer }) => ({
    ours: ms,
    other: peer?.ms,
    note: longTasks.length ? `longest task ${Math.max(...longTasks)} ms` : '',
  }),
});

const serverRow = (subject) => ({
  measure: `Server rendering: ${subject.name}`,
  unit: 'ms',
  needs: { render: () => runTask('server-render', subject) },
  read: ({ render: { warm, first, length } }) => ({
    ours: warm,
    note: `the first ${figure(first)} ms; ${figure(length)} characters`,
  }),
});

export const createRows = () => [
  paintRow(tetris, subjects.reactTetris),
  paintRow(snake, subjects.snakeGameReact),
  ...[breakout, catchBall, ...LARGE, subjects.wall('20 games', 20, 'ready')].map((subject) =>
    paintRow(subject),
  ),
  ...[...subjects.DEFAULTS, ...LARGE].map(serverRow),
];
