import { expect } from '@playwright/test';

/** Long enough for the countdown after Resume, and for the guard on a result. */
export const A_MOMENT = 1500;

/** One mounted game, as a test sees it. `scope` is the page, or the frame that the game is in. */
export function gameOn(page, id = 'game', scope = page) {
  const root = scope.getByTestId(id);
  const part = (name) => root.locator(`[data-part=${name}]`);
  const call = (method, ...values) =>
    page.evaluate(
      ([id, method, values]) => host.games[id][method](...values),
      [id, method, values],
    );

  const game = {
    root,
    part,
    call,
    canvas: part('canvas'),
    is: (status) => expect(root).toHaveAttribute('data-state', status),
    state: () => call('getState'),
    inspect: () => call('inspect'),
    results: () => page.evaluate(() => host.results),
    advance: (ms) => page.evaluate((ms) => host.clock.advance(ms), ms),
    update: (props) => page.evaluate(([props, id]) => host.update(props, id), [props, id]),
    settle: () => page.evaluate(() => host.settle()),
    colors: () => game.canvas.evaluate((canvas) => top.host.pixels.countColors(canvas)),
    /** The most common colour on the canvas, as `[r, g, b]`. */
    fieldColor: async () =>
      Object.keys(await game.colors())[0]
        ?.split(',')
        .map(Number),
    isPainted: () =>
      expect.poll(async () => Object.keys(await game.colors()).length).toBeGreaterThan(2),
    async start() {
      await part('start').click();
      await game.is('playing');
    },
    /** Lets the countdown after Resume run out. */
    async countDown() {
      await game.is('countdown');
      await page.evaluate((id) => {
        while (host.games[id].getState().status === 'countdown') host.clock.advance(10);
      }, id);
      await game.is('playing');
    },
    async resume() {
      await part('resume').click();
      await game.countDown();
    },
    /** Lets a few ticks take what is queued, and gives the field. */
    async field() {
      await game.advance(100);
      return game.inspect();
    },
    /** The presses and releases that have reached the probe game's rules. */
    inputs: async () => (await game.field()).inputs,
    /** The place on the page of a point on the canvas, given in parts of its width and height. */
    async at(across, down) {
      const { x, y, width, height } = await game.canvas.boundingBox();
      return { x: x + width * across, y: y + height * down };
    },
  };
  return game;
}
