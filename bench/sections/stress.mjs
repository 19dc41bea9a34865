import { floorSampler, longTaskRow, playSampler } from '../lib/play.mjs';
import * as subjects from '../lib/subjects.mjs';
import { atLeast, figure } from '../lib/table.mjs';

export const title = 'Large games and hard conditions';
export const rounds = 2;
const SECONDS = 2;
/** 60, less a frame or two lost at the ends of a short window. */
const FULL_RATE = atLeast(58);

const sampler = (subject) => playSampler(subject, SECONDS);
const under = (subject, condition, change) => ({
  ...subject,
  ...change,
  name: `${subject.name}, ${condition}`,
});

const { tetris, snake, breakout, catchBall, classicBreakout, hugeBreakout, hugeSnake } = subjects;
const { ours, manyLevels } = subjects;

const multiBall = {
  ...ours('breakout', 'Breakout, multi-ball and explosions', {
    levels: [Array.from({ length: 20 }, (_, row) => (row % 2 ? '###*' : '2#3#').repeat(6))],
    powerUps: ['multiBall'],
    dropChance: 1,
    paddleWidth: 200,
  }),
  // Long enough for the first power-ups to fall.
  warmUpKeys: 20,
  minBalls: 2,
};

export function createRows() {
  const alone = (subject) => ({ subject, sample: sampler(subject) });
  const beside = (subject, versus, other) => ({ ...alone(subject), versus, other });
  const besideFloor = (subject) => beside(subject, 'one rectangle', floorSampler(subject, SECONDS));
  const huge = besideFloor(hugeBreakout);
  const usual = sampler(breakout);
  const sharp = (subject) => under(subject, 'pixel ratio 3', { pixelRatio: 3 });
  const slow = (subject) => under(subject, 'CPU 4 times slower', { slowdown: 4 });
  const resized = (subject) => under(subject, 'resized every frame', { host: 'resizing' });
  const rethemed = (subject) => under(subject, '4 themes a second', { host: 'retheming' });
  const dropping = { ...tetris, keys: subjects.MOVES_AND_DROPS };

  const cases = [
    besideFloor(hugeSnake),
    huge,
    beside(multiBall, 'one ball', usual),
    beside(
      under(manyLevels, 'inline, parent renders every frame', { host: 'inlining' }),
      'constant props',
      sampler(under(manyLevels, 'constant, parent renders every frame', { host: 'rerendering' })),
    ),
    beside(resized(breakout), 'left alone', usual),
    beside(resized(hugeBreakout), 'left alone', huge.sample),
    beside(rethemed(breakout), 'left alone', usual),
    beside(rethemed(hugeBreakout), 'left alone', huge.sample),
    beside(
      sharp(dropping),
      'react-tetris',
      sampler(sharp({ ...subjects.reactTetris, keys: dropping.keys })),
    ),
    besideFloor(sharp(snake)),
    besideFloor(sharp(classicBreakout)),
    ...[dropping, snake, breakout, catchBall].map(slow).map(alone),
    alone(subjects.wall('20 demos', 20, 'demo')),
  ];

  return [
    // Chromium slows a thread by spinning it, which would count as CPU time.
    ...cases
      .filter(({ subject }) => !subject.slowdown)
      .map(({ subject, sample, versus, other }) => ({
        measure: `CPU: ${subject.name}`,
        unit: 'ms/s',
        versus,
        needs: { sample, ...(other && { other }) },
        read: ({ sample, other }) => ({
          ours: sample.cpu,
          other: other?.cpu,
          note: [
            subject.minBalls && `${figure(sample.balls)} balls`,
            other?.fps && `${Math.round(sample.fps)} fps to ${Math.round(other.fps)}`,
          ]
            .filter(Boolean)
            .join('; '),
        }),
      })),
    // Tetris asks for no frames while nothing glides.
    ...cases
      .filter(({ subject }) => subject.game !== 'tetris')
      .map(({ subject, sample }) => ({
        measure: `Frames: ${subject.name}`,
        unit: 'fps',
        target: FULL_RATE,
        needs: { sample },
        read: ({ sample }) => ({ ours: sample.fps }),
      })),
    longTaskRow(
      'Tasks over 50 ms in any of these',
      Object.fromEntries(cases.map(({ subject, sample }) => [subject.name, sample])),
    ),
  ];
}
