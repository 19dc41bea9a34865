import { act, cleanup, render } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readReplay } from './headless';
import { Tetris, tetrisGame, useBest, useGame, useGameState } from './index';
import { COUNTDOWN_MS, mount, settle } from './test-support/mount';
import { drop, finish, leaveInMidRun, open } from './test-support/stored';

afterEach(() => {
  vi.restoreAllMocks();
  cleanup();
  localStorage.clear();
});

const shown = (game) => [game.status(), game.actions.inspect()];

function playOn(game, pieces) {
  game.click('resume');
  game.wait(COUNTDOWN_MS);
  drop(game, pieces);
}

/** Opens a saved run in a tab that hears nothing, as when frozen, of what another then does with it. */
async function frozenWhile(play, props) {
  const load = (entries) => {
    localStorage.clear();
    for (const [key, text] of entries) localStorage.setItem(key, text);
  };
  await leaveInMidRun(props);
  const before = Object.entries(localStorage);
  const other = await open(props);
  play(other);
  other.unmount();
  const after = Object.entries(localStorage);
  load(before);
  const old = await open(props);
  load(after);
  return { old, field: other.actions.inspect() };
}

describe('a saved run', () => {
  it('gives way to the saved run of a new preset, and neither is lost', async () => {
    const sprint = await leaveInMidRun({ preset: 'sprint' }, 2);
    const marathon = await leaveInMidRun();
    const game = await open();
    game.update({ preset: 'sprint' });
    expect(shown(game)).toEqual(['paused', sprint]);
    expect(game.part('hud').textContent).toContain('Lines left40');
    game.update({});
    expect(shown(game)).toEqual(['paused', marathon]);
  });

  it('that was resumed keeps its own rules, on show and in storage, when the preset changes', async () => {
    const ultra = await leaveInMidRun({ preset: 'ultra' }, 2);
    await leaveInMidRun();
    const game = await open();
    playOn(game, 1);
    game.click('pause');
    game.update({ preset: 'ultra' });
    expect(game.part('hud').textContent).not.toContain('Time left');
    act(game.actions.end);
    const { score } = game.actions.getState().result;
    const next = await open({ preset: 'ultra' });
    expect([...shown(next), next.actions.getState().best]).toEqual(['paused', ultra, null]);
    expect((await open()).actions.getState().best.score).toBe(score);
  });

  it('is not offered again after it was finished with storage full', async () => {
    await leaveInMidRun();
    const game = await open();
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    playOn(game, 1);
    game.click('pause');
    act(game.actions.end);
    expect((await open()).status()).toBe('ready');
  });

  it('is never more than three seconds behind a run in play', async () => {
    const game = await open({ autoStart: true });
    drop(game, 6);
    game.wait(7100);
    const [{ replay }] = Object.values(localStorage).map((text) => JSON.parse(text));
    expect(readReplay(replay).result.ticks).toBeGreaterThanOrEqual(7 * 60);
  });

  it('outlasts a run that was started before the storage code arrived', async () => {
    const saved = await leaveInMidRun({ seed: undefined });
    const hasty = mount(Tetris, { storageKey: 'home', seed: undefined });
    hasty.click('start');
    await settle();
    drop(hasty, 1);
    const second = hasty.actions.inspect();
    hasty.unmount();

    for (const field of [saved, second]) {
      const game = await open({ seed: undefined });
      expect(shown(game)).toEqual(['paused', field]);
      act(game.actions.end);
    }
    expect(Object.keys(localStorage)).toEqual([expect.stringMatching(/:best$/)]);
  });

  it('is kept for each fixed seed', async () => {
    const fields = [await leaveInMidRun({ seed: 1 }), await leaveInMidRun({ seed: 2 })];
    for (const seed of [1, 2])
      expect(shown(await open({ seed }))).toEqual(['paused', fields[seed - 1]]);
  });

  it('of a daily game is left alone by a game with no seed', async () => {
    const field = await leaveInMidRun({ seed: 'daily' });
    const free = await open({ seed: undefined });
    expect(free.status()).toBe('ready');
    finish(free, 8);
    expect(shown(await open({ seed: 'daily' }))).toEqual(['paused', field]);
  });

  it('is stored once, when there is no room for the run that would take its place', async () => {
    await leaveInMidRun({ seed: 1 });
    const { setItem } = Storage.prototype;
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
      if (key.endsWith(':run')) throw new Error('full');
      setItem.call(this, key, text);
    });
    await leaveInMidRun({ seed: 2 });
    vi.restoreAllMocks();
    const game = await open({ seed: 1 });
    playOn(game, 8);
    act(game.actions.end);
    expect((await open({ seed: 1 })).status()).toBe('ready');
  });

  it('gives way to the next run of a guest who has been given its key', async () => {
    await leaveInMidRun({ seed: undefined });
    const game = await open({ seed: undefined, storageKey: undefined });
    finish(game, 1);
    game.update({ storageKey: 'home' });
    await settle();
    game.click('restart');
    drop(game, 2);
    game.click('pause');
    expect(shown(await open({ seed: undefined }))).toEqual(shown(game));
  });

  it('is offered to a game whose definition is made anew on each render', async () => {
    await leaveInMidRun();
    function Inline() {
      const rules = { ...tetrisGame.rules, step: (...all) => tetrisGame.rules.step(...all) };
      const game = useGame({ ...tetrisGame, rules }, { storageKey: 'home' });
      return <p>{useGameState(game).status}</p>;
    }
    const { container } = render(<Inline />);
    await settle();
    expect(container.textContent).toBe('paused');
  });

  it('is neither offered nor made under a seed function', async () => {
    await leaveInMidRun();
    const stored = { ...localStorage };
    const seed = vi.fn(() => 5);
    const game = await open({ seed, autoStart: true });
    drop(game, 8);
    game.click('pause');
    expect([seed.mock.calls.length, { ...localStorage }]).toEqual([1, stored]);
  });

  it('stays in memory when the page clears its storage', async () => {
    const game = await open({ autoStart: true });
    drop(game, 2);
    game.click('pause');
    localStorage.clear();
    playOn(game, 0);
    expect(game.status()).toBe('playing');
  });
});

describe('a tab with a paused run', () => {
  async function paused() {
    const game = await open({ autoStart: true });
    drop(game, 2);
    game.click('pause');
    return game;
  }

  it('moves on to the point that another has reached', async () => {
    const [old, game] = [await paused(), await open()];
    playOn(game, 2);
    game.click('pause');
    old.click('resume');
    expect(shown(old)).toEqual(shown(game));
  });

  it('does not stir while another plays that run on', async () => {
    await leaveInMidRun();
    const onStatusChange = vi.fn();
    const [, game] = [await open({ onStatusChange }), await open()];
    playOn(game, 0);
    game.wait(10_000);
    expect(onStatusChange.mock.calls).toEqual([['paused']]);
  });

  it('does not save it again if it was playing it while another finished', async () => {
    await leaveInMidRun();
    const [one, two] = [await open(), await open()];
    for (const game of [one, two]) act(game.actions.resume);
    one.wait(COUNTDOWN_MS);
    act(two.actions.end);
    one.wait(4000);
    one.unmount();
    expect((await open()).status()).toBe('ready');
  });

  it('cannot resume a run that another has finished', async () => {
    const old = await paused();
    act((await open()).actions.end);
    expect(old.status()).toBe('ready');
  });

  it('finds out on Resume, if it was frozen while another played on', async () => {
    const { old, field } = await frozenWhile((game) => playOn(game, 2));
    old.click('resume');
    expect(shown(old)).toEqual(['paused', field]);
  });

  it.each(['marathon', 'sprint'])(
    'finds out on Resume, if it was frozen while another ended a %s',
    async (preset) => {
      const { old } = await frozenWhile((game) => act(game.actions.end), { preset });
      old.click('resume');
      expect(old.status()).toBe('ready');
    },
  );
});

describe('a best result', () => {
  it('shows at once in another game on the page', async () => {
    const [one, two] = [await open(), await open()];
    const score = finish(one, 2);
    expect(two.actions.getState().best.score).toBe(score);
  });

  it('of a guest is not given to the first player with a key', async () => {
    const game = await open({ storageKey: undefined });
    finish(game, 2);
    game.update({ storageKey: 'alice' });
    await settle();
    expect([game.actions.getState().best, localStorage.length]).toEqual([null, 0]);
  });

  it('is read by useBest with no game, for the same key and rules only', async () => {
    const Best = (props) => <p>{useBest(tetrisGame, props)?.score ?? 'none'}</p>;
    const onError = vi.fn();
    const page = (
      <>
        <Best storageKey="home" ghost={false} />
        <Best storageKey="home" preset="ultra" />
        <Best storageKey="blog" />
        <Best storageKey="home" speed={9} onError={onError} />
      </>
    );
    const { container } = render(page);
    expect(container.textContent).toBe('none'.repeat(4));
    const score = finish(await open(), 2);
    expect(container.textContent).toBe(score + 'none'.repeat(3));
    expect(onError.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringContaining('speed') })],
    ]);
    expect(renderToString(page)).toBe('<p>none</p>'.repeat(4));
  });
});
