import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { readReplay, snakeRules, verifyReplay } from './headless';
import { Snake, Tetris } from './index';
import { GAMES } from './test-support/games';
import { COUNTDOWN_MS, mount, settle } from './test-support/mount';

it.each(GAMES)(
  '$id goes from ready to a result that verifies, and again',
  ({ Game, rules, id }) => {
    const errors = vi.spyOn(console, 'error');
    const onStatusChange = vi.fn();
    const onGameOver = vi.fn();
    const game = mount(Game, { timeLimitSeconds: 1, onStatusChange, onGameOver });
    expect(game.root.dataset).toMatchObject({ game: id, state: 'ready' });
    game.click('start');
    game.wait(300);
    game.key('ArrowLeft');
    game.click('pause');
    game.wait(60_000);
    game.click('resume');
    game.wait(5000);
    game.click('restart');

    expect(onStatusChange.mock.calls.join()).toBe('playing,paused,countdown,playing,over,playing');
    expect(onGameOver).toHaveBeenCalledOnce();
    const { replay, seed, ...result } = onGameOver.mock.calls[0][0];
    expect(result).toMatchObject({ outcome: 'timeout', ticks: 60 });
    expect(verifyReplay(rules, replay, { seed, options: { timeLimitSeconds: 1 } })).toEqual({
      ok: true,
      result,
    });
    expect(errors).not.toHaveBeenCalled();
  },
);

it('ends a run for the host, and ignores actions that do not fit the status', () => {
  const onGameOver = vi.fn();
  const { actions, wait, status } = mount(Tetris, { onGameOver });
  act(() => [actions.end(), actions.resume(), actions.pause(), actions.press('left')]);
  expect(status()).toBe('ready');
  act(actions.start);
  wait(510);
  act(() => [actions.start(), actions.end(), actions.end()]);
  expect(onGameOver.mock.calls).toEqual([
    [expect.objectContaining({ outcome: 'ended', ticks: 30 })],
  ]);
  expect(Object.keys(actions.getState())).toEqual(['status', 'hud', 'result', 'best', 'muted']);
});

it.each([200, 1000])('keeps a result on screen while a key is still hit every %i ms', (ms) => {
  const onGameOver = vi.fn();
  const game = mount(Tetris, { autoStart: true, onGameOver });
  for (let i = 0; i < 60; i++) {
    game.key('Space');
    game.wait(ms);
  }
  expect([game.status(), onGameOver.mock.calls.length]).toEqual(['over', 1]);
  game.wait(800);
  game.wait(600);
  game.key('Space');
  expect(game.status()).toBe('playing');
});

it('records a release for a key that is down at a pause, and drops input while paused', () => {
  const game = mount(Tetris, { autoStart: true, queue: 'O' });
  const left = () => Math.min(...game.actions.inspect().piece.cells.map(([x]) => x));
  fireEvent.keyDown(game.root, { code: 'ArrowLeft' });
  game.key('KeyP');
  expect(game.key('ArrowRight')).toBe(false);
  game.key('Enter');
  game.wait(COUNTDOWN_MS + 1000);
  expect(left()).toBe(3);
});

it('acts on a key that is held through the countdown, but not on one let go during it', () => {
  const game = mount(Tetris, { autoStart: true, queue: 'O' });
  game.key('KeyP');
  game.key('Enter');
  game.key('Space');
  fireEvent.keyDown(game.root, { code: 'ArrowLeft' });
  game.wait(COUNTDOWN_MS + 500);
  expect(game.actions.inspect().piece.cells.map(([x]) => x)).toContain(0);
  expect(game.actions.getState().hud.score).toBe(0);
});

describe('the paused prop', () => {
  it('holds play against Resume, and lets go', () => {
    const game = mount(Snake, { autoStart: true });
    game.update({ paused: true });
    act(game.actions.resume);
    expect(game.status()).toBe('paused');
    game.update({ paused: false });
    game.wait(COUNTDOWN_MS);
    expect(game.status()).toBe('playing');
  });

  it('does not resume a game that the player had paused', () => {
    const game = mount(Snake, { autoStart: true });
    game.click('pause');
    game.update({ paused: true });
    game.update({ paused: false });
    expect(game.status()).toBe('paused');
  });

  it('does not resume in a window that the player has left', () => {
    const game = mount(Snake, { autoStart: true });
    game.update({ paused: true });
    fireEvent.blur(window);
    game.update({ paused: false });
    expect(game.status()).toBe('paused');
  });

  it('holds an automatic start until it is lifted', () => {
    const game = mount(Snake, { autoStart: true, paused: true });
    expect(game.status()).toBe('paused');
    game.update({ paused: false });
    expect(game.status()).toBe('countdown');
  });
});

describe('the seed', () => {
  function seedOfRun(game) {
    act(() => [game.actions.restart(), game.actions.end()]);
    return game.actions.getState().result.seed;
  }

  it('is the same for each run when given, and random when not', () => {
    const fixed = mount(Snake, { seed: 'daily' });
    expect([seedOfRun(fixed), seedOfRun(fixed)]).toEqual(['daily', 'daily']);
    const random = mount(Snake, { seed: undefined });
    expect(seedOfRun(random)).not.toBe(seedOfRun(random));
  });

  it('is asked of a function before each run, and a late answer is dropped', async () => {
    const answers = [];
    const game = mount(Snake, { seed: () => new Promise((resolve) => answers.push(resolve)) });
    expect(answers).toHaveLength(0);
    game.click('start');
    expect(game.status()).toBe('loading');
    act(game.actions.restart);
    await act(async () => [answers[1]('second'), answers[0]('first')]);
    game.wait(60_000);
    const { replay } = game.actions.getState().result;
    expect(readReplay(replay).seed).toBe('second');
    expect(verifyReplay(snakeRules, replay, { seed: 'second' }).ok).toBe(true);
  });

  it('reports a function that fails, and tries again on Restart', async () => {
    const onError = vi.fn();
    const seed = vi.fn().mockRejectedValueOnce(new Error('No tickets left')).mockResolvedValue(3);
    const game = mount(Snake, { seed, onError });
    game.click('start');
    await settle();
    expect(game.status()).toBe('error');
    expect(onError.mock.calls).toEqual([[new Error('No tickets left')]]);
    game.click('restart');
    await settle();
    expect(game.status()).toBe('playing');
  });

  it('starts paused if the player left while it was on its way', async () => {
    const game = mount(Snake, { seed: async () => 1 });
    game.click('start');
    fireEvent.blur(window);
    await settle();
    expect(game.status()).toBe('paused');
  });
});

describe('a demo', () => {
  it.each(GAMES)(
    'of $id plays by itself, reports nothing and gives way to the visitor',
    async ({ Game }) => {
      const heard = vi.fn();
      const game = mount(Game, {
        demo: true,
        timeLimitSeconds: 20,
        onScoreChange: heard,
        onGameOver: heard,
        onEvent: heard,
      });
      await settle();
      await settle();
      game.wait(20_100);
      expect(game.actions.getState()).toMatchObject({ status: 'demo', best: null, result: null });
      expect(game.actions.getState().hud.score).toBeGreaterThan(0);
      game.wait(1000);
      await settle();
      expect(game.actions.getState()).toMatchObject({ status: 'demo', hud: { secondsLeft: 20 } });
      game.click('start');
      expect(game.actions.getState()).toMatchObject({ status: 'playing', hud: { score: 0 } });
      expect(heard).not.toHaveBeenCalled();
    },
  );

  it('stays stopped after its stop button', async () => {
    const game = mount(Snake, { demo: true });
    await settle();
    await settle();
    game.click('stop-demo');
    await settle();
    expect([game.status(), game.clock.pending()]).toEqual(['ready', 0]);
  });
});
