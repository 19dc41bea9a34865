import { act, cleanup, render } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readReplay } from './headless';
import { Tetris, tetrisGame, useBest } from './index';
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
async function frozenWhile(play) {
  const load = (entries) => {
    localStorage.clear();
    for (const [key, text] of entries) localStorage.setItem(key, text);
  };
  await leaveInMidRun();
  const before = Object.entries(localStorage);
  const other = await open();
  play(other);
  other.unmount();
  const after = Object.entries(localStorage);
  load(before);
  const old = await open();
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
    expect(shown(old)).toEqual(shown(game));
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

  it('finds out on Resume, if it was frozen while another finished', async () => {
    const { old } = await frozenWhile((game) => act(game.actions.end));
    old.click('resume');
    expect(old.status()).toBe('ready');
  });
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
