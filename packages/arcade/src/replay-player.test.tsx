import { act, fireEvent, render } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { breakoutRules, createRun, snakeRules } from './headless';
import { breakoutGame, ReplayPlayer } from './index';
import { ja } from './locales';
import { GAMES } from './test-support/games';
import { settle } from './test-support/mount';
import { createManualClock } from './testing';

async function watch(props) {
  const clock = createManualClock();
  const view = render(<ReplayPlayer clock={clock} {...props} />, { wrapper: StrictMode });
  await settle();
  const part = (name) => view.container.querySelector(`[data-part=${name}]`);
  return {
    part,
    clock,
    update: (more) => view.rerender(<ReplayPlayer clock={clock} {...props} {...more} />),
    status: () => part('root').dataset.state,
    score: () =>
      Number(view.container.querySelector('[data-name=score]').textContent.replace(/\D/g, '')),
    wait: (ms) => act(() => clock.advance(ms)),
    async seek(value) {
      fireEvent.change(part('seek'), { target: { value } });
      while (part('seek').ariaBusy === 'true') await settle();
    },
  };
}

function record({ rules, createBot }, seconds) {
  const run = createRun(rules, { seed: 9 });
  const bot = createBot({ pace: 'human' });
  const scores = [0];
  while (run.tick < seconds * 60) {
    bot(run);
    run.step();
    if (run.tick % 60 === 0) scores.push(run.hud.score);
  }
  run.end();
  return { replay: run.replay(), scores };
}

it.each(GAMES)('plays, pauses, hurries and seeks a replay of $id', async (game) => {
  const { replay, scores } = record(game, 20);
  const player = await watch({ replay });
  expect([player.status(), player.clock.pending()]).toEqual(['paused', 0]);

  fireEvent.click(player.part('play'));
  player.wait(6001);
  fireEvent.click(player.part('pause'));
  player.wait(5000);
  expect([player.part('time').textContent, player.score()]).toEqual(['0:06 / 0:20', scores[6]]);

  for (const second of [15, 4]) {
    await player.seek(second);
    expect(player.score()).toBe(scores[second]);
  }

  fireEvent.click(player.part('speed'));
  fireEvent.click(player.part('play'));
  player.wait(7900);
  expect(player.status()).toBe('playing');
  player.wait(200);
  expect([player.status(), player.score(), player.clock.pending()]).toEqual([
    'over',
    scores[20],
    0,
  ]);

  fireEvent.click(player.part('play'));
  expect([player.status(), player.score()]).toEqual(['playing', 0]);
});

it('asks for the levels that a replay holds only a hash of', async () => {
  const levels = [Array(20).fill('1'.repeat(12))];
  const replay = createRun(breakoutRules, { seed: 1, options: { levels } }).replay();
  const onError = vi.fn();
  expect((await watch({ replay, onError })).part('error').textContent).toMatch(/options\.levels/);
  expect((await watch({ replay, options: { levels } })).part('canvas')).not.toBeNull();
});

it('shows and reports why a replay cannot be played', async () => {
  const replay = createRun(snakeRules, { seed: 1 }).replay();
  const smuggled = createRun(
    { ...snakeRules, options: { ...snakeRules.options, demo: { default: false } } },
    { seed: 1, options: { demo: true } },
  ).replay();
  const cheat = createRun({ ...snakeRules, step: (world) => world.score++ }, { seed: 1 });
  cheat.step(30);
  for (const [props, reason] of [
    [{ replay: replay.slice(0, -3) }, /damaged/],
    [{ replay: null }, /not a string/],
    [{ replay, game: breakoutGame }, /another game/],
    [{ replay: smuggled }, /demo.*no such option/],
    [{ replay: cheat.replay(), autoPlay: true }, /do not earn/],
  ]) {
    const onError = vi.fn();
    const player = await watch({ ...props, onError });
    player.wait(1000);
    expect(player.part('error').textContent).toMatch(reason);
    expect(onError).toHaveBeenCalledOnce();
  }
});

it('recovers when a bad prop is mended', async () => {
  const props = {
    replay: createRun(breakoutRules, { seed: 1 }).replay(),
    game: breakoutGame,
    onError() {},
  };
  const view = render(<ReplayPlayer {...props} labels={{ locale: 'en_US' }} />);
  expect(view.container.textContent).toMatch(/labels.locale/);
  view.rerender(<ReplayPlayer {...props} labels={{ locale: 'en-US' }} />);
  expect(view.container.querySelector('[data-part=seek]')).not.toBeNull();
});

it('stays where it is when a view option changes', async () => {
  const player = await watch({ replay: record(GAMES[0], 20).replay, autoPlay: true });
  player.wait(6001);
  player.update({ options: { previews: 0 } });
  player.wait(1000);
  expect([player.part('time').textContent, player.part('captions').textContent]).toEqual([
    '0:07 / 0:20',
    'Hold',
  ]);
});

it('is held by paused, worked by its handle, and tells of its end', async () => {
  const { replay, scores } = record(GAMES[0], 20);
  const [actionsRef, onEnd] = [createRef(), vi.fn()];
  const player = await watch({ replay, paused: true, actionsRef, onEnd });
  const actions = actionsRef.current;
  const after = (ms) => {
    player.wait(ms);
    const { status, second } = actions.getState();
    return `${status} ${second}`;
  };
  expect(after(2000)).toBe('paused 0');
  player.update({ paused: false });
  expect(after(2001)).toBe('playing 2');
  act(actions.pause);
  act(() => actions.seek(4));
  while (player.part('seek').ariaBusy === 'true') await settle();
  expect([after(2000), actions.getState().hud.score]).toEqual(['paused 4', scores[4]]);
  act(() => [actions.setSpeed(8), actions.play()]);
  expect([after(1900), onEnd.mock.calls.length]).toEqual(['playing 19', 0]);
  expect(after(9000)).toBe('over 20');
  expect(onEnd.mock.calls).toEqual([[expect.objectContaining({ score: scores[20], ticks: 1200 })]]);
  act(actions.restart);
  expect(after(0)).toBe('playing 0');
  expect(() => actions.seek(NaN)).toThrow(/Invalid seconds/);
});

it('shows a visitor no English reason in another language', async () => {
  const player = await watch({ replay: 'rpa1-cut', labels: ja, onError() {} });
  expect(player.part('error').textContent).toBe(ja.replayError);
});

it('plays from a place that it is still seeking, after its end', async () => {
  const actionsRef = createRef();
  const player = await watch({ replay: record(GAMES[0], 20).replay, autoPlay: true, actionsRef });
  player.wait(21_000);
  // Each reading of the time ends a slice of the seek.
  let now = 0;
  const slow = vi.spyOn(performance, 'now').mockImplementation(() => (now += 7));
  act(() => [actionsRef.current.seek(15), actionsRef.current.play()]);
  slow.mockRestore();
  while (player.part('seek').ariaBusy === 'true') await settle();
  expect(actionsRef.current.getState()).toMatchObject({ status: 'playing', second: 15 });
});

it('can loop a replay of no length, and outlasts an onEnd that throws', async () => {
  const [actionsRef, onError] = [createRef(), vi.fn()];
  const onEnd = vi.fn(() => {
    actionsRef.current.restart();
    throw new Error('host');
  });
  const replay = createRun(snakeRules, { seed: 1 }).replay();
  const player = await watch({ replay, actionsRef, onEnd, onError });
  player.wait(55);
  expect([player.status(), onEnd.mock.calls.length]).toEqual(['over', 3]);
  expect(onError.mock.calls).toEqual(Array(3).fill([new Error('host')]));
});
