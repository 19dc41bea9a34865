import { floorSampler, longTaskRow, playSampler } from '../lib/play.mjs';
import { settings } from '../lib/settings.mjs';
import * as subjects from '../lib/subjects.mjs';
import { ratioAtMost } from '../lib/table.mjs';

export const title = 'CPU in play, net of an empty page';
export const rounds = 7;
const SECONDS = 4;
const FRAME_TOLERANCE = 0.08;

/** Dropping frames is a cheap way to win, for either side. */
const frameFault = (ours, floor) =>
  Math.abs(ours.fps / floor.fps - 1) > FRAME_TOLERANCE &&
  `${Math.round(ours.fps)} fps beside the floor's ${Math.round(floor.fps)}; is the machine busy?`;

const sampler = (subject) => playSampler(subject, SECONDS);
const withDrops = (subject) => ({
  ...subject,
  name: `${subject.name} with a hard drop every 2 s`,
  keys: subjects.MOVES_AND_DROPS,
});

/**
 * Makes a sampler of three pages that play at the same moment, each in a process of its own. A shared
 * machine's speed swings from second to second, and this way each swing falls on all three alike.
 */
const alongside = (ours, other) => async () => {
  const samplers = [ours, other, sampler(subjects.emptyPage)];
  const samples = [];
  // A browser records one trace at a time.
  if (settings.profile) for (const sample of samplers) samples.push(await sample());
  else samples.push(...(await Promise.all(samplers.map((sample) => sample()))));
  return { ...samples[0], other: samples[1], empty: samples[2] };
};

const readNet = ({ sample: { other, empty, ...ours } }) => ({
  ours: ours.cpu - empty.cpu,
  other: other.cpu - empty.cpu,
  note: ours.fps ? `${Math.round(ours.fps)} fps` : '',
  fault: other.fps && frameFault(ours, other),
});

export function createRows() {
  const reactTetris = sampler(subjects.reactTetris);
  const snakeGameReact = sampler(subjects.snakeGameReact);
  const steppedSnake = subjects.ours('snake', 'Snake, not smooth, 100 ms a step', {
    smooth: false,
    stepMs: 100,
  });
  const besidePeer = (subject, versus, other, ratio) => ({
    name: subject.name,
    versus,
    target: ratioAtMost(ratio),
    needs: { sample: alongside(sampler(subject), other) },
  });
  const besideFloor = (subject) =>
    besidePeer(subject, 'one rectangle', floorSampler(subject, SECONDS), 1.25);

  const peers = [
    besidePeer(subjects.tetris, 'react-tetris', reactTetris, 0.5),
    besidePeer(subjects.classicTetris, 'react-tetris', reactTetris, 1),
    besidePeer(
      withDrops(subjects.tetris),
      'react-tetris',
      sampler(withDrops(subjects.reactTetris)),
      0.5,
    ),
    besidePeer(steppedSnake, 'snake-game-react', snakeGameReact, 0.5),
  ];
  const floors = [
    { ...subjects.snake, name: 'Snake, smooth' },
    subjects.classicBreakout,
    { ...subjects.breakout, name: 'Breakout, campaign' },
    subjects.catchBall,
  ].map(besideFloor);
  const pairs = [...peers, ...floors];

  return [
    ...pairs.map(({ name, ...row }) => ({
      ...row,
      measure: `CPU: ${name}`,
      unit: 'ms/s',
      isPaired: true,
      read: readNet,
    })),
    ...[
      [subjects.tetris, { stepMs: 1000, onKeys: true }, 'react-tetris', reactTetris],
      [steppedSnake, { stepMs: 100 }, 'snake-game-react', snakeGameReact],
    ].map(([subject, pace, versus, other]) => ({
      measure: `CPU: one rectangle, painted as often as ${subject.name}`,
      unit: 'ms/s',
      versus,
      needs: { sample: alongside(floorSampler(subject, SECONDS, pace), other) },
      isPaired: true,
      read: readNet,
    })),
    {
      measure: 'CPU: the empty page, which the rows above leave out',
      unit: 'ms/s',
      needs: pairs[0].needs,
      read: ({ sample }) => ({ ours: sample.empty.cpu }),
    },
    ...pairs.map((pair) => ({
      measure: `React commits: ${pair.name}`,
      unit: 'a second',
      versus: pair.versus,
      needs: pair.needs,
      read: ({ sample }) => ({
        ours: sample.commitRate,
        other: peers.includes(pair) ? sample.other.commitRate : undefined,
      }),
    })),
    longTaskRow(
      'Tasks over 50 ms in any of these games',
      Object.fromEntries(pairs.map(({ name, needs }) => [name, needs.sample])),
    ),
  ];
}
