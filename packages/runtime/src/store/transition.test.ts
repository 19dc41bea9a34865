import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPropsReader } from '../props/reader';
import { initialState } from './runs';
import { rateOf, statusOf } from './selectors';
import { transition } from './transition';

const game = {
  rules: {
    id: 'count',
    actions: ['add'],
    options: { lives: { default: 1, min: 1, max: 3 } },
    create: () => ({ score: 0 }),
    step: (world) => void world.score++,
  },
  labels: {},
  view: { shadow: { default: true } },
  present: () => ({ width: 10, height: 10, title: 'score', help: 'score', keys: {} }),
};
const RESULT = { outcome: 'lost', score: 5, ticks: 5, stats: {} };
const seed = () => 1;
const read = (props) => createPropsReader()(game, props, false);

/** Actions by name. Each is a function of the state, since some carry a run. */
const ACTIONS = {
  start: () => ({ type: 'start' }),
  restart: () => ({ type: 'restart' }),
  pause: () => ({ type: 'pause', by: 'host' }),
  leave: () => ({ type: 'leave' }),
  resume: () => ({ type: 'resume' }),
  count: () => ({ type: 'count' }),
  seed: () => ({ type: 'seed', seed: 7 }),
  noSeed: () => ({ type: 'fail', by: 'seed', error: 'none' }),
  crash: () => ({ type: 'fail', by: 'game', error: 'broke' }),
  finish: ({ runs, hud }) => ({ type: 'progress', live: runs[0].live, hud, result: RESULT }),
  offer: ({ runs }) => ({ type: 'storage-read', run: runs[0] }),
  withdraw: () => ({ type: 'withdraw' }),
  demo: () => ({ type: 'demo', bot() {} }),
  stopDemo: () => ({ type: 'stop-demo', forGood: true }),
};
const props = (values) => () => ({ type: 'props', props: read(values) });

const after = (state, ...steps) =>
  steps.reduce((last, step) => transition(last, (ACTIONS[step] ?? step)(last)), state);
const mounted = (values = {}) =>
  transition(initialState(read(values)), { type: 'mount', randomSeed: 1 });
const nameOf = ({ phase }) =>
  [phase.is, phase.by, phase.count, phase.hasLeft && 'left', phase.isFinished && 'finished']
    .filter(Boolean)
    .join(' ');

/** For each phase: how to get there, and where each action leads. `*` marks a new run. The rest change nothing. */
const TABLE = {
  ready: [
    after(mounted()),
    { start: 'playing', restart: 'playing', offer: 'paused saved', demo: 'demo*' },
  ],
  loading: [
    after(mounted({ seed }), 'start'),
    {
      restart: 'loading*',
      pause: 'loading left',
      leave: 'loading left',
      seed: 'playing*',
      noSeed: 'failed seed',
    },
  ],
  'loading left': [
    after(mounted({ seed }), 'start', 'leave'),
    { restart: 'loading*', seed: 'paused player*', noSeed: 'failed seed' },
  ],
  playing: [
    after(mounted(), 'start'),
    { restart: 'playing*', pause: 'paused host', leave: 'paused player', finish: 'over' },
  ],
  'paused player': [
    after(mounted(), 'start', 'leave'),
    { restart: 'playing*', resume: 'countdown 3', finish: 'over', withdraw: 'ready*' },
  ],
  'paused saved': [
    after(mounted(), 'offer'),
    { restart: 'playing*', resume: 'countdown 3', finish: 'over', withdraw: 'ready*' },
  ],
  'paused prop': [
    after(mounted({ paused: true }), 'start'),
    { restart: 'paused prop*', pause: 'paused host', finish: 'over', withdraw: 'ready*' },
  ],
  'countdown 1': [
    after(mounted(), 'start', 'leave', 'resume', 'count', 'count'),
    {
      restart: 'playing*',
      pause: 'paused host',
      leave: 'paused player',
      count: 'playing',
      finish: 'over',
      withdraw: 'ready*',
    },
  ],
  over: [after(mounted(), 'start', 'finish'), { start: 'playing*', restart: 'playing*' }],
  demo: [
    after(mounted(), 'demo'),
    {
      start: 'playing*',
      restart: 'playing*',
      finish: 'demo finished',
      offer: 'paused saved',
      demo: 'demo*',
      stopDemo: 'ready*',
    },
  ],
  'failed game': [after(mounted(), 'start', 'crash'), { start: 'playing*', restart: 'playing*' }],
};

const outcome = (state, step) => {
  const next = after(state, step);
  return nameOf(next) + (next.runs[0].live === state.runs[0].live ? '' : '*');
};

it.each(Object.entries(TABLE))('from %s, each action leads where the table says', (name, row) => {
  const [state, moves] = row;
  const names = Object.keys(ACTIONS);
  expect(Object.fromEntries(names.map((action) => [action, outcome(state, action)]))).toEqual({
    ...Object.fromEntries(names.map((action) => [action, name])),
    crash: 'failed game',
    ...moves,
  });
});

describe('new props', () => {
  const outcomes = (values) =>
    Object.entries(TABLE)
      .filter(([name]) => !/loading|prop|failed/.test(name))
      .map(([, [state]]) => outcome(state, props(values)));

  it('replace a run for other rules only if the player has not taken it up', () => {
    expect(outcomes({ lives: 2 })).toEqual([
      'ready*',
      'playing',
      'paused player',
      'ready*',
      'countdown 1',
      'over',
      'ready*',
    ]);
  });

  it('never replace a run for a view option, which applies at once', () => {
    expect(outcomes({ shadow: false }).join()).not.toContain('*');
    expect(after(TABLE.playing[0], props({ shadow: false })).setup.view).toEqual({ shadow: false });
  });

  it('stop play while one is bad, and lose nothing', () => {
    const bad = after(TABLE.playing[0], props({ lives: 9 }));
    expect([statusOf(bad), outcome(bad, 'resume'), outcome(bad, 'restart')]).toEqual([
      'error',
      'paused player',
      'paused player',
    ]);
    expect(statusOf(after(bad, props({})))).toBe('paused');
  });

  it('end the wait for a seed when the function is taken away', () => {
    expect(outcome(TABLE.loading[0], props({}))).toBe('ready*');
  });
});

it('holds an automatic start until storage has been read, and prefers its run', () => {
  const waiting = mounted({ autoStart: true, storageKey: 'a' });
  const nothingSaved = () => ({ type: 'storage-read' });
  expect([nameOf(waiting), outcome(waiting, nothingSaved), outcome(waiting, 'offer')]).toEqual([
    'ready',
    'playing',
    'paused saved',
  ]);
});

it('is pure, and ticks only in play, whatever the actions', () => {
  const values = fc.record(
    {
      lives: fc.constantFrom(1, 2, 9),
      paused: fc.boolean(),
      seed: fc.constantFrom(1, seed),
      storageKey: fc.constantFrom('a', 'b'),
    },
    { requiredKeys: [] },
  );
  const step = fc.oneof(fc.constantFrom(...Object.values(ACTIONS)), values.map(props));
  const summary = (state) => [nameOf(state), state.runs[0].live.seed, state.bests];
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
      let state = after(mounted(), () => ({ type: 'environment', changes: { scheduler: {} } }));
      for (const make of steps) {
        for (const part of [state, state.phase, state.runs, state.bests]) Object.freeze(part);
        const action = make(state);
        const next = transition(state, action);
        expect(summary(transition(state, action))).toEqual(summary(next));
        if (next.phase.is !== 'demo') expect(rateOf(next) > 0).toBe(statusOf(next) === 'playing');
        if (next.settings.paused) expect(rateOf(next)).toBe(0);
        state = next;
      }
    }),
    { seed: 11, numRuns: 200 },
  );
});
