import { act, fireEvent } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createContest } from './contest';
import { defineRules, tetrisRules, verifyReplay } from './headless';
import { createGameComponent, defineGame, Tetris } from './index';
import { createManualClock } from './testing';
import { GAMES } from './test-support/games';
import { COUNTDOWN_MS, mount, settle } from './test-support/mount';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'KeyA', 'KeyD', 'KeyZ', 'KeyC'];
const PAD_BUTTONS = [1, 2, 12, 13, 14, 15];
const WIDEST = { columns: 40, rows: 100 };
/** A screen so large that one drag crosses every column and row. */
const SCREEN_PIXELS = 3000;

afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

/** Starts a game with a gamepad plugged in, and gives every device that a person has. */
async function sitDown(Game, props, clock = createManualClock()) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { connected: true, mapping: 'standard', buttons, axes: [0, 0] };
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  const game = mount(Game, { touchControls: true, ...props }, { clock });
  await settle();
  act(() => game.root.focus());
  act(() => (game.status() === 'paused' ? game.actions.resume() : game.actions.start()));
  await settle();

  const canvas = game.part('canvas');
  // With no layout in jsdom, a place on the page is the same place on the canvas.
  Object.defineProperties(canvas, {
    clientWidth: { value: SCREEN_PIXELS },
    clientHeight: { value: SCREEN_PIXELS },
  });
  const finger = (clientX, clientY) => ({ pointerId: 2, pointerType: 'touch', clientX, clientY });
  return {
    ...game,
    keyDown: (code) => fireEvent.keyDown(game.root, { code }),
    keyUp: (code) => fireEvent.keyUp(game.root, { code }),
    mouse: (clientX) => fireEvent.pointerMove(canvas, { pointerType: 'mouse', clientX }),
    drag(places) {
      fireEvent.pointerDown(canvas, finger(...places[0]));
      for (const place of places) fireEvent.pointerMove(canvas, finger(...place));
      fireEvent.pointerCancel(canvas, finger(0, 0));
    },
    /** Flips these buttons in every frame. */
    mashPad(indexes, frames) {
      for (let frame = 0; frame < frames; frame++) {
        for (const index of indexes) buttons[index].pressed = !buttons[index].pressed;
        game.wait(1000 / 240);
      }
    },
    /** What a page hears after it has hung: seconds of keys, with no tick between them. */
    stall(codes, count) {
      for (let at = 0; at < count; at++) game.key(codes[at % codes.length]);
    },
    hostTaps(action, count) {
      act(() => {
        for (let at = 0; at < count; at++) {
          game.actions.point(at);
          game.actions.press(action);
          game.actions.point(at + 9);
          game.actions.release(action);
        }
      });
    },
    /** Pauses, and goes on with a key that went down in the countdown. */
    breathe(code) {
      act(game.actions.pause);
      act(game.actions.resume);
      fireEvent.keyDown(game.root, { code });
      game.wait(COUNTDOWN_MS);
    },
  };
}

/** Issues a ticket now, and gives a check that the game's run is accepted when it has ended. */
async function enter(rules, options, clock) {
  const contest = createContest({
    rules,
    options,
    secret: 'a secret that is only for these tests',
    now: clock.now,
    maxClockSkewSeconds: 0,
    allowUnfinished: true,
  });
  const { ticket } = await contest.issue({ seed: 1 });
  return async (game) => {
    act(game.actions.end);
    const { replay, seed, ...result } = game.actions.getState().result;
    game.unmount();
    expect(verifyReplay(rules, replay, { seed, options })).toEqual({ ok: true, result });
    expect(await contest.judge({ ticket, replay })).toMatchObject({ ok: true, result });
    return replay;
  };
}

const key = fc.constantFrom(...KEYS);
const place = fc.tuple(fc.nat(SCREEN_PIXELS), fc.nat(SCREEN_PIXELS));
const move = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const anyMove = (rules) =>
  fc.oneof(
    move('keyDown', key),
    move('keyUp', key),
    move('mouse', fc.nat(SCREEN_PIXELS)),
    move('drag', fc.array(place, { minLength: 2, maxLength: 12 })),
    move('mashPad', fc.subarray(PAD_BUTTONS), fc.nat(100)),
    move('stall', fc.array(key, { minLength: 1 }), fc.nat(150)),
    move('hostTaps', fc.constantFrom(...rules.actions.slice(0, 2)), fc.nat(150)),
    move('wait', fc.constantFrom(1, 17, 200)),
    move('breathe', key),
  );

describe('an honest run is accepted, by the verifier and by a contest', () => {
  it.each([...GAMES, { ...GAMES[0], id: 'the widest board', options: WIDEST }])(
    'in $id, after any mix of keys, drags, gamepad, stalls and pauses',
    async ({ Game, rules, options }) => {
      const moves = fc.array(anyMove(rules), { minLength: 25, maxLength: 25 });
      for (const script of fc.sample(fc.noBias(moves), { seed: 1, numRuns: 6 })) {
        const clock = createManualClock({ framesPerSecond: 240 });
        const expectAccepted = await enter(rules, options, clock);
        const game = await sitDown(Game, options, clock);
        for (const [name, ...values] of script) game[name](...values);
        game.wait(50);
        await expectAccepted(game);
      }
    },
  );

  const scrub = [
    [0, 0],
    [SCREEN_PIXELS, 0],
    [0, 0],
  ];
  it.each([
    ['keys', (game) => game.stall(KEYS.slice(0, 3), 20)],
    ['drags', (game) => game.drag(scrub)],
    ['a gamepad’s buttons', (game) => game.mashPad(PAD_BUTTONS, 24)],
    ['stalls', (game) => game.stall(KEYS, 150)],
  ])('when %s never let up', async (_, play) => {
    const clock = createManualClock({ framesPerSecond: 240 });
    const expectAccepted = await enter(tetrisRules, WIDEST, clock);
    const game = await sitDown(Tetris, WIDEST, clock);
    for (let round = 0; round < 20; round++) {
      play(game);
      game.wait(50);
    }
    const replay = await expectAccepted(game);
    // The device did reach the game, and at a rate that was up against the limit.
    const strict = { seed: 1, options: WIDEST, maxPressesPerSecond: 80 };
    expect(verifyReplay(tetrisRules, replay, strict).reason).toMatch(/too many presses/);
  });

  it('when it is saved in the middle of a burst, and goes on with another', async () => {
    const clock = createManualClock();
    const expectAccepted = await enter(tetrisRules, {}, clock);
    const first = await sitDown(Tetris, { storageKey: 'honest' }, clock);
    first.stall(['ArrowLeft'], 100);
    first.wait(50);
    act(first.actions.pause);
    first.unmount();

    const second = await sitDown(Tetris, { storageKey: 'honest' }, clock);
    expect(second.status()).toBe('countdown');
    second.wait(COUNTDOWN_MS);
    second.stall(['ArrowRight'], 100);
    second.wait(50);
    await expectAccepted(second);
  });
});

describe('the limit is not felt', () => {
  const columnsOf = (game) => game.actions.inspect().piece.cells.map(([x]) => x);

  it('in drags from wall to wall of the widest board, one a second', async () => {
    const game = await sitDown(Tetris, WIDEST);
    for (const [from, to, wall] of [
      [1200, 0, 0],
      [0, 1200, 39],
      [1200, 0, 0],
    ]) {
      game.drag([
        [from, 0],
        [to, 0],
      ]);
      game.wait(1000);
      expect(columnsOf(game)).toContain(wall);
    }
  });

  const Counter = createGameComponent(
    defineGame({
      rules: defineRules({
        id: 'counter',
        actions: ['add'],
        create: () => ({ score: 0 }),
        press: (world) => void world.score++,
        step() {},
        inspect: ({ score }, play) => ({ score, isDown: play.held('add') }),
      }),
      labels: { title: 'Counter', help: 'Press.' },
      present: () => ({
        width: 100,
        height: 100,
        title: 'title',
        help: 'help',
        keys: { add: ['KeyA', 'KeyD'] },
      }),
      createPainter: () => ({ foreground: () => false }),
    }),
  );

  it('at 30 presses a second, or in the 50 that a stall holds back', async () => {
    const game = await sitDown(Counter, {});
    for (let press = 0; press < 300; press++) {
      game.key('KeyA');
      game.wait(1000 / 30);
    }
    game.stall(['KeyA'], 50);
    game.wait(50);
    expect(game.actions.inspect().score).toBe(350);
  });

  it('as a stuck key, or once a flood is over', async () => {
    const game = await sitDown(Counter, {});
    game.keyDown('KeyD');
    game.stall(['KeyA'], 200);
    game.keyUp('KeyD');
    game.wait(100);
    const { score, isDown } = game.actions.inspect();
    expect([score < 70, isDown]).toEqual([true, false]);
    game.keyDown('KeyA');
    game.wait(50);
    expect(game.actions.inspect()).toEqual({ score: score + 1, isDown: true });
  });
});
