import { act, cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { tetrisRules, verifyReplay } from './headless';
import { COUNTDOWN_MS, settle } from './test-support/mount';
import { drop, finish, leaveInMidRun, open } from './test-support/stored';

afterEach(() => {
  vi.restoreAllMocks();
  cleanup();
  localStorage.clear();
});

const bestOf = (game) => game.actions.getState().best?.score;
const keyOf = (kind) => Object.keys(localStorage).find((key) => key.endsWith(kind));

describe('the best result', () => {
  it('is not stored without a storageKey', async () => {
    const game = await open({ storageKey: undefined });
    expect(finish(game, 2)).toBe(bestOf(game));
    expect(localStorage).toHaveLength(0);
  });

  it('is kept apart by key and rules, but not by view options', async () => {
    const score = finish(await open(), 2);
    const others = [
      { ghost: false, speed: 1 },
      { speed: 0.5 },
      { preset: 'ultra' },
      { storageKey: 'blog' },
    ];
    const bests = [];
    for (const props of others) bests.push(bestOf(await open(props)));
    expect(bests).toEqual([score, undefined, undefined, undefined]);
  });

  it('never replaces a better one that another tab has stored', async () => {
    const [one, two] = [await open(), await open()];
    const high = finish(one, 3);
    expect(finish(two, 1)).toBeLessThan(high);
    expect([bestOf(two), bestOf(await open())]).toEqual([high, high]);
  });

  it('in a sprint is the quickest win', async () => {
    const game = await open({ preset: 'sprint', lineGoal: 1, board: '###....###', queue: 'I' });
    const bests = [0, 900, 300, 600].map((ms) => {
      act(game.actions.restart);
      game.wait(ms + 5);
      if (ms) drop(game, 1);
      act(game.actions.end);
      return game.actions.getState().best?.ticks;
    });
    expect(bests).toEqual([undefined, 55, 19, 19]);
  });

  it('stays in memory when storage throws', async () => {
    vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(() => {
      throw new Error('denied');
    });
    const game = await open({ autoStart: true });
    expect(game.status()).toBe('playing');
    expect(finish(game, 1)).toBe(bestOf(game));
  });
});

describe('an unfinished run', () => {
  it('is offered again, even with autoStart, and verifies when it is finished', async () => {
    const field = await leaveInMidRun({ seed: undefined });
    const game = await open({ seed: undefined, autoStart: true });
    expect([game.status(), game.actions.inspect()]).toEqual(['paused', field]);
    game.click('resume');
    game.wait(COUNTDOWN_MS);
    while (game.status() === 'playing') drop(game, 1);
    const { replay, seed, ...result } = game.actions.getState().result;
    expect(verifyReplay(tetrisRules, replay, { seed })).toEqual({ ok: true, result });
    expect((await open()).status()).toBe('ready');
  });

  it('is not offered for another seed, and is dropped by Restart', async () => {
    await leaveInMidRun();
    expect((await open({ seed: 2 })).status()).toBe('ready');
    (await open()).click('restart');
    expect(keyOf(':run')).toBeUndefined();
  });

  it('and the best result stay with their own key when the key changes', async () => {
    const low = finish(await open({ storageKey: 'bob' }), 1);
    const bobs = await leaveInMidRun({ storageKey: 'bob' });
    const game = await open({ storageKey: 'alice' });
    const high = finish(game, 4);
    game.click('restart');
    drop(game, 2);
    const alices = game.actions.inspect();
    for (const [storageKey, best, field] of [
      ['bob', low, bobs],
      ['alice', high, alices],
      ['bob', low, bobs],
    ]) {
      game.update({ storageKey });
      await settle();
      expect([game.status(), bestOf(game), game.actions.inspect()]).toEqual([
        'paused',
        best,
        field,
      ]);
    }
  });

  it.each([[{ speed: NaN }], [{ speed: 2 }], [{ seed: 2 }]])(
    'outlasts a spell of %o',
    async (props) => {
      const field = await leaveInMidRun();
      const game = await open({ ...props, onError() {} });
      for (const more of [{ speed: 1, seed: 1 }, props, { speed: 1, seed: 1 }]) {
        game.update(more);
        await settle();
        expect(game.status() === 'paused').toBe(more !== props);
      }
      expect(game.actions.inspect()).toEqual(field);
    },
  );

  it('stays on offer when a view option changes', async () => {
    const field = await leaveInMidRun();
    const game = await open();
    game.update({ ghost: false });
    expect([game.status(), game.actions.inspect()]).toEqual(['paused', field]);
  });

  it('is not set back by a tab that only had it on offer', async () => {
    await leaveInMidRun();
    const [idle, game] = [await open(), await open()];
    game.click('resume');
    game.wait(COUNTDOWN_MS);
    drop(game, 2);
    game.click('pause');
    idle.unmount();
    expect((await open()).actions.inspect()).toEqual(game.actions.inspect());
  });

  it('is not brought back by a tab that had it paused, once another has finished it', async () => {
    const idle = await open({ autoStart: true });
    drop(idle, 2);
    idle.click('pause');
    act((await open()).actions.end);
    idle.unmount();
    expect((await open()).status()).toBe('ready');
  });

  it('is dropped by a Restart under other rules', async () => {
    const game = await open();
    game.update({ speed: 0.5 });
    game.click('start');
    drop(game, 1);
    game.click('pause');
    expect(keyOf(':run')).toBeDefined();
    game.update({ speed: 2 });
    game.click('restart');
    expect(keyOf(':run')).toBeDefined();
    game.click('restart');
    expect(keyOf(':run')).toBeUndefined();
  });

  it('and the best result are left alone if a newer release wrote them', async () => {
    finish(await open(), 1);
    await leaveInMidRun();
    const newer = '{"version":2,"score":1}';
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, newer);
    await leaveInMidRun();
    finish(await open(), 2);
    expect(Object.values(localStorage)).toEqual([newer, newer]);
  });

  it('never, however it is damaged, blocks a new game, changes the field or costs the best', async () => {
    const score = finish(await open(), 1);
    const field = await leaveInMidRun();
    const [key, stored] = [keyOf(':run'), localStorage.getItem(keyOf(':run'))];
    const damaged = fc.oneof(
      fc.json(),
      fc.jsonValue().map((replay) => JSON.stringify({ version: 1, replay })),
      fc
        .tuple(fc.nat(stored.length), fc.nat(9), fc.string())
        .map(([at, cut, text]) => stored.slice(0, at) + text + stored.slice(at + cut)),
    );
    await fc.assert(
      fc.asyncProperty(damaged, async (text) => {
        localStorage.setItem(key, text);
        const game = await open({ autoStart: true });
        if (game.status() !== 'playing') expect(game.actions.inspect()).toEqual(field);
        expect(bestOf(game)).toBe(score);
        game.unmount();
      }),
      { seed: 3, numRuns: 80 },
    );
  });
});

it('plays on, and stores a true best, whatever the stored best holds', async () => {
  finish(await open(), 1);
  const key = keyOf(':best');
  const field = fc.oneof(fc.jsonValue(), fc.constant('won'));
  const damaged = fc.oneof(
    fc.string(),
    fc.json(),
    fc
      .record({
        version: fc.constant(1),
        outcome: field,
        score: fc.string(),
        ticks: field,
        stats: field,
      })
      .map((value) => JSON.stringify(value)),
  );
  await fc.assert(
    fc.asyncProperty(damaged, async (text) => {
      localStorage.setItem(key, text);
      const game = await open();
      expect(bestOf(game)).toBeUndefined();
      expect(finish(game, 1)).toBe(JSON.parse(localStorage.getItem(key)).score);
      game.unmount();
    }),
    { seed: 4, numRuns: 40 },
  );
});
