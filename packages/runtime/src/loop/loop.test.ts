import { LiveRun } from '@arcade/engine/live-run';
import { createManualClock } from 'react-pocket-arcade/testing';
import { createStore } from 'zustand/vanilla';
import { expect, it } from 'vitest';
import { createPropsReader } from '../props/reader';
import { initialState } from '../store/runs';
import { Loop } from './loop';
import { schedulerOf } from './scheduler';

const rules = {
  id: 'count',
  actions: ['add'],
  create: () => ({ score: 0 }),
  press: (world) => void world.score++,
  step() {},
  stepsUntilChange: () => Infinity,
};
const game = { rules, labels: {}, present: () => ({ width: 1, height: 1, keys: {} }) };

it('keeps a second run in step with the one on show, through its sleeps and pauses', () => {
  const clock = createManualClock();
  const first = initialState(createPropsReader()(game, {}, false));
  const [own] = first.runs;
  const feed = (run) => {
    if (run.tick % 30 === 0) run.press('add');
    return 30 - (run.tick % 30);
  };
  const live = new LiveRun(rules, 1, first.rules.options);
  const runs = [own, { ...own, live, source: { is: 'bot', feed } }];
  const store = createStore(() => ({ ...first, runs }));
  new Loop({ store, state: store.getState(), dispatch() {} });
  const play = (phase, ms) => {
    store.setState({ phase, environment: { scheduler: schedulerOf(clock) } });
    clock.advance(ms);
  };

  play({ is: 'playing' }, 1300);
  expect(live.world.score).toBe(3);
  play({ is: 'paused' }, 5000);
  expect([own.live.tick, live.tick, clock.pending()]).toEqual([78, 78, 0]);
});
