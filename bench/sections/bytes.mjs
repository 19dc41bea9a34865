import { budgets, measureBytes } from '../bytes.mjs';
import { BENCH } from '../lib/folders.mjs';
import { atMost, figure } from '../lib/table.mjs';

export const title = 'First load, gzipped, without React';
export const rounds = 1;

const samplerOf = (name, stylesheet) => () =>
  measureBytes(BENCH, `{ default } from '${name}'`, stylesheet);

const PEERS = {
  'react-tetris-ts': samplerOf('react-tetris-ts'),
  'react-chrome-dino-ts': samplerOf('react-chrome-dino-ts', 'react-chrome-dino-ts/index.css'),
  'react-tetris': samplerOf('react-tetris'),
  'snake-game-react': samplerOf('snake-game-react'),
};

/** The finished-looking peer that each single game stands beside. */
const FINISHED = {
  Tetris: 'react-tetris-ts',
  Breakout: 'react-tetris-ts',
  Snake: 'react-chrome-dino-ts',
  CatchBall: 'react-chrome-dino-ts',
};
/** The aims, in kB. They are not the budgets, which only keep today's sizes from growing. */
const TARGETS = {
  Tetris: 17,
  Breakout: 17,
  Snake: 14,
  CatchBall: 14,
  'Tetris, Snake, Breakout, CatchBall': 32,
};
const UNSTYLED = { Tetris: 'react-tetris', Snake: 'snake-game-react' };

function describe({ files, lazy }) {
  const later = lazy.map(({ name, bytes }) => `${name} ${figure(bytes / 1000)}`).join(', ');
  return [files > 1 && `${files} files`, later && `later: ${later}`].filter(Boolean).join('; ');
}

const rowOf = (measure, statement, versus, target) => ({
  measure,
  unit: 'kB',
  versus,
  target,
  needs: { ours: () => measureBytes(BENCH, statement), ...(versus && { peer: PEERS[versus] }) },
  read: ({ ours, peer }) => ({
    ours: ours.bytes / 1000,
    other: peer && peer.bytes / 1000,
    note: target && describe(ours),
  }),
});

export const createRows = () => [
  ...Object.keys(budgets).map((statement) => {
    const [, names] = /^{ (.+) }/.exec(statement);
    const target = TARGETS[names] && atMost(TARGETS[names]);
    return rowOf(`\`${statement}\``, statement, FINISHED[names], target);
  }),
  ...Object.entries(UNSTYLED).map(([game, peer]) =>
    rowOf(`${game} beside an unstyled peer`, `{ ${game} } from 'react-pocket-arcade'`, peer),
  ),
];
