import { expectVerified } from './support/headless.js';
import { PLAYS, playToTheEnd } from './support/plays.js';
import { expect, FILLER, GAME, GAMES, PHONE, test } from './support/test.js';
import { centreOf, touchScreen } from './support/touch.js';

test.use(PHONE);

const button = (game, action) => game.root.locator(`[data-action=${action}]`);

const paddleGestures = {
  first: async (screen, game) => screen.swipe(await game.at(0.9, 0.5), -220, 0, 400),
  losing: async (screen, game) => screen.tap(await game.at(0.05, 0.5)),
  losingButton: 'launch',
};
const GESTURES = {
  tetris: {
    first: async (screen, game) => screen.swipe(await game.at(0.6, 0.3), -60, 0, 400),
    losing: async (screen, game) => screen.swipe(await game.at(0.5, 0.2), 0, 90),
    losingButton: 'hardDrop',
  },
  snake: {
    first: async (screen, game) => screen.swipe(await game.at(0.5, 0.8), 0, -60),
    losing: async (screen, game) => screen.swipe(await game.at(0.5, 0.8), 0, -60),
    losingButton: 'up',
  },
  breakout: paddleGestures,
  'catch-ball': paddleGestures,
};

async function expectButtonsToSuitFingers(game) {
  const buttons = await game.root.getByRole('button').all();
  expect(buttons.length).toBeGreaterThan(1);
  for (const each of buttons) {
    await expect
      .poll(async () => {
        const { width, height } = await each.boundingBox();
        return Math.min(width, height);
      })
      .toBeGreaterThanOrEqual(44);
    await expect(each).toBeInViewport({ ratio: 0.99 });
  }
}

for (const name of GAMES) {
  const { options, action, hasMoved } = PLAYS[name];
  const { first, losing, losingButton } = GESTURES[name];
  const ways = {
    gestures: [first, losing],
    buttons: [action, losingButton].map(
      (each) => async (screen, game) => screen.tap(await centreOf(button(game, each))),
    ),
  };

  for (const [way, [move, lose]] of Object.entries(ways))
    test(`${name} is played from start to restart by ${way}, and verifies`, async ({
      page,
      host,
    }) => {
      const game = await host.mount(name, { seed: 1, ...options });
      const screen = await touchScreen(page);
      await expectButtonsToSuitFingers(game);
      await game.part('start').tap();
      await game.is('playing');
      await expectButtonsToSuitFingers(game);

      const before = await game.inspect();
      await move(screen, game);
      await game.advance(200);
      expect(hasMoved(before, await game.inspect())).toBe(true);

      await game.part('pause').tap();
      await game.is('paused');
      await expectButtonsToSuitFingers(game);
      await game.part('resume').tap();
      await game.countDown();
      await playToTheEnd(game, async () => {
        await lose(screen, game);
        await game.advance(1000);
      });
      const [result] = await game.results();
      await expectVerified(name, result, options);
      await expectButtonsToSuitFingers(game);

      await game.part('restart').tap();
      await game.is('playing');
      expect(await game.inspect()).toEqual(before);
    });
}

test('a tap turns a Tetris piece, a flick up holds it and a flick down drops it', async ({
  page,
  host,
}) => {
  const game = await host.play('tetris', { queue: 'TL' });
  const screen = await touchScreen(page);
  await screen.tap(await game.at(0.5, 0.5));
  expect((await game.field()).piece.rotation).toBe(1);
  await screen.swipe(await game.at(0.5, 0.6), 0, -90);
  expect((await game.field()).hold).toBe('T');
  await screen.swipe(await game.at(0.5, 0.2), 0, 90);
  expect((await game.field()).board.at(-1)).toContain('LLL');
});

test('hints tell of gestures, not keys', async ({ host }) => {
  const game = await host.mount('probe');
  await expect(game.part('hints')).toHaveText('Touch things.');
});

test('touchControls false hides the buttons', async ({ host }) => {
  const game = await host.mount('probe');
  await expect(game.part('touch-controls')).toBeVisible();
  await game.update({ touchControls: false });
  await expect(game.part('touch-controls')).toBeHidden();
});

test('two fingers hold two buttons, and lift one by one', async ({ page, host }) => {
  const game = await host.play('probe');
  const screen = await touchScreen(page);
  await screen.down(await centreOf(button(game, 'left')), 0);
  await screen.down(await centreOf(button(game, 'right')), 1);
  expect(await game.inputs()).toEqual(['+left', '+right']);
  await screen.up(0);
  expect(await game.inputs()).toEqual(['+left', '+right', '-left']);
  await screen.up(1);
  expect(await game.inputs()).toEqual(['+left', '+right', '-left', '-right']);
});

test('one finger drags while another holds a button', async ({ page, host }) => {
  const game = await host.play('probe');
  const screen = await touchScreen(page);
  await screen.down(await centreOf(button(game, 'left')), 0);
  await screen.down(await game.at(0.2, 0.5), 1);
  await screen.move(await game.at(0.75, 0.5), 1);
  await expect.poll(async () => (await game.field()).pointer.x).toBeCloseTo(300, -1);
  expect(await game.inputs()).toEqual(['+left']);
});

test('a tap on a button acts once', async ({ host }) => {
  const game = await host.play('probe');
  await button(game, 'left').tap();
  await game.settle();
  expect(await game.inputs()).toEqual(['+left', '-left']);
});

test('a cancelled touch releases its button, and is no tap', async ({ page, host }) => {
  const game = await host.play('probe');
  const screen = await touchScreen(page);
  await screen.down(await centreOf(button(game, 'left')), 0);
  await screen.down(await game.at(0.5, 0.5), 1);
  await screen.cancel();
  await game.settle();
  expect(await game.inputs()).toEqual(['+left', '-left']);
});

test('a finger that slides off its button still releases it', async ({ page, host }) => {
  const game = await host.play('probe');
  const screen = await touchScreen(page);
  await screen.swipe(await centreOf(button(game, 'left')), 0, 120);
  expect(await game.inputs()).toEqual(['+left', '-left']);
});

test('a resting thumb that trembles leaves the paddle to the other', async ({ page, host }) => {
  const game = await host.play('breakout');
  const screen = await touchScreen(page);
  const paddleX = async () => {
    await game.settle();
    return (await game.field()).paddle.x;
  };
  const [rest, drag] = [await game.at(0.1, 0.7), await game.at(0.5, 0.7)];
  await screen.down(rest, 0);
  await screen.move({ ...rest, x: rest.x + 20 }, 0);
  const start = await paddleX();
  await screen.down(drag, 1);
  await screen.move({ ...drag, x: drag.x + 50 }, 1);
  const dragged = await paddleX();
  expect(dragged).toBeGreaterThan(start + 50);
  await screen.move({ ...rest, x: rest.x + 21 }, 0);
  expect(await paddleX()).toBeCloseTo(dragged, -1);
});

test('a touch that falls between the buttons is no gesture', async ({ page, host }) => {
  await page.setViewportSize({ width: 480, height: 800 });
  const game = await host.play('probe');
  const screen = await touchScreen(page);
  await screen.tap(await centreOf(game.part('touch-controls')));
  expect(await game.inputs()).not.toContain('+fire');
  await screen.tap(await game.at(0.5, 0.5));
  expect(await game.inputs()).toContain('+fire');
});

test.describe('a finger that comes down during the countdown', () => {
  async function resumed(page, host) {
    const game = await host.play('probe');
    await game.call('pause');
    await game.part('resume').tap();
    await game.is('countdown');
    return { game, screen: await touchScreen(page) };
  }

  test('steers once play begins', async ({ page, host }) => {
    const { game, screen } = await resumed(page, host);
    await screen.down(await game.at(0.2, 0.8));
    await game.countDown();
    for (const across of [0.4, 0.75]) {
      await screen.move(await game.at(across, 0.8));
      await game.settle();
    }
    await expect.poll(async () => (await game.field()).pointer?.x).toBeCloseTo(300, -1);
  });

  test('holds its button once play begins, unless it has lifted', async ({ page, host }) => {
    const { game, screen } = await resumed(page, host);
    await screen.tap(await centreOf(button(game, 'right')));
    await screen.down(await centreOf(button(game, 'left')));
    await game.countDown();
    expect(await game.inputs()).toEqual(['+left']);
    await screen.up();
    expect(await game.inputs()).toEqual(['+left', '-left']);
  });
});

test.describe('scrolling by touch', () => {
  test.beforeEach(({ host }) => host.open(GAME + FILLER));

  for (const [status, calls] of Object.entries({
    ready: [],
    paused: ['start', 'pause'],
    over: ['start', 'end'],
  }))
    for (const part of ['panel', 'touch-button'])
      test(`works from the ${part} while the game is ${status}`, async ({ page, host }) => {
        const game = await host.mount('snake');
        for (const call of calls) await game.call(call);
        await game.is(status);
        await game.settle();
        const screen = await touchScreen(page);
        await screen.swipe(await centreOf(game.part(part).first()), 0, -120, 400);
        await expect.poll(host.scrollY).toBeGreaterThan(0);
      });

  test('does nothing during play', async ({ page, host }) => {
    const game = await host.play('probe');
    await game.settle();
    const screen = await touchScreen(page);
    const [from, to] = [await game.at(0.5, 0.9), await game.at(0.5, 0.1)];
    await screen.swipe(from, 0, to.y - from.y, 400);
    await game.settle();
    expect((await game.field()).pointer.y).toBeCloseTo(30, -1);
    expect(await host.scrollY()).toBe(0);
  });
});
