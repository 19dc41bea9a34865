import { act } from '@testing-library/react';
import fc from 'fast-check';
import { Profiler } from 'react';
import { expect, it, vi } from 'vitest';
import { createRun } from './headless';
import { Snake, Tetris } from './index';
import { GAMES } from './test-support/games';
import { COUNTDOWN_MS, mount } from './test-support/mount';
import { createManualClock } from './testing';

const TICK_MS = 1000 / 60;

it.each(GAMES)(
  '$id plays the same run at 30, 60, 144 and 240 Hz as it does headless',
  ({ Game, rules }) => {
    const moves = fc.array(
      fc.tuple(fc.constantFrom(...rules.actions), fc.integer({ min: 1, max: 12 })),
      { minLength: 10, maxLength: 20 },
    );
    fc.assert(
      fc.property(fc.nat(), moves, (seed, script) => {
        const options = { timeLimitSeconds: 12 };
        const run = createRun(rules, { seed, options });
        for (const [action, pairs] of script) {
          run.press(action);
          run.step(2 * pairs);
          run.release(action);
          run.step(2);
        }
        run.step(Infinity);

        for (const framesPerSecond of [30, 60, 144, 240]) {
          const clock = createManualClock({ framesPerSecond });
          const game = mount(Game, { seed, autoStart: true, ...options }, { clock });
          act(() => {
            clock.advance(TICK_MS / 2);
            for (const [action, pairs] of script) {
              game.actions.press(action);
              clock.advance(2 * pairs * TICK_MS);
              game.actions.release(action);
              clock.advance(2 * TICK_MS);
            }
            clock.advance(13_000);
          });
          expect(game.actions.getState().result.replay).toBe(run.replay());
          game.unmount();
        }
      }),
      { seed: 5, numRuns: 4 },
    );
  },
);

it.each(GAMES)('$id waits for nothing while ready, paused, over or gone', ({ Game }) => {
  const game = mount(Game, { timeLimitSeconds: 1 });
  const pending = [game.clock.pending()];
  for (const step of ['start', 'pause', 'resume']) {
    game.click(step);
    pending.push(game.clock.pending());
  }
  game.wait(COUNTDOWN_MS + 1100);
  pending.push(game.clock.pending());
  game.click('restart');
  game.unmount();
  expect([...pending, game.clock.pending()]).toEqual([0, 1, 0, 1, 0, 0]);
});

it.each([
  [Tetris, { preset: 'classic' }, 10],
  [Snake, { preset: 'classic', peaceful: true, wrap: true }, 100],
])('sleeps from one change to the next', (Game, props, wakes) => {
  const clock = createManualClock();
  const [after, onFrame] = [vi.spyOn(clock, 'after'), vi.spyOn(clock, 'onFrame')];
  mount(Game, { autoStart: true, ...props }, { clock }).wait(9990);
  expect(after).toHaveBeenCalledTimes(wakes);
  expect(onFrame).not.toHaveBeenCalled();
});

it('commits only when a displayed value changes', () => {
  const onRender = vi.fn();
  const Wrapper = ({ children }) => (
    <Profiler id="game" onRender={onRender}>
      {children}
    </Profiler>
  );
  const commitsIn = (props) => {
    const game = mount(Tetris, { autoStart: true, ...props }, { Wrapper });
    onRender.mockClear();
    for (let i = 0; i < 20; i++) {
      game.key(i % 2 ? 'ArrowLeft' : 'ArrowRight');
      game.wait(250);
    }
    return onRender.mock.calls.length;
  };
  expect(commitsIn({ preset: 'marathon' })).toBe(0);
  expect(commitsIn({ preset: 'classic' })).toBe(5);
});

it('acts on a key at once, and never lets quick keys hurry the clock', () => {
  const game = mount(Tetris, { autoStart: true, queue: 'O' });
  game.key('ArrowLeft');
  expect(game.actions.inspect().piece.cells.map(([x]) => x)).toContain(3);
  for (let i = 0; i < 500; i++) {
    game.key('KeyZ');
    game.wait(2);
  }
  act(game.actions.end);
  expect(game.actions.getState().result.ticks).toBeLessThanOrEqual(62);
});

it('makes up only a few ticks after a long stall', () => {
  const manual = createManualClock();
  let stall = 0;
  const clock = { ...manual, now: () => manual.now() + stall };
  const game = mount(Snake, { preset: 'classic', autoStart: true }, { clock });
  game.key('ArrowLeft');
  game.wait(50);
  stall = 60_000;
  game.wait(60);
  expect(game.actions.inspect().body[0]).toEqual([49, 20]);
});

it('serves many games with one timer', () => {
  const clock = createManualClock();
  for (let i = 0; i < 5; i++) mount(Tetris, { autoStart: true }, { clock });
  expect(clock.pending()).toBe(1);
});
