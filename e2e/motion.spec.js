import { expect, test } from './support/test.js';

for (const [reducedMotion, isShown] of [
  ['no-preference', true],
  ['reduce', false],
])
  test(`shake and particles are ${isShown ? 'shown' : 'left out'} with reduced motion at ${reducedMotion}`, async ({
    page,
    host,
  }) => {
    const game = await host.play('probe');
    await page.emulateMedia({ reducedMotion });
    await game.settle();
    const seen = await game.canvas.evaluate((canvas) => {
      host.games.game.press('burst');
      host.games.game.press('shake');
      host.clock.advance(100);
      return {
        particles: '0,0,0' in host.pixels.countColors(canvas),
        shake: canvas.getAnimations().length > 0,
      };
    });
    expect(seen).toEqual({ particles: isShown, shake: isShown });
  });

test('a game that asks for a flash on every frame gets at most three a second', async ({
  host,
}) => {
  const game = await host.play('probe');
  const flashFrames = await game.canvas.evaluate((canvas) => {
    const { press, release } = host.games.game;
    const frames = [];
    for (let frame = 0, last = 255; frame < 120; frame++) {
      press('flash');
      release('flash');
      host.clock.advance(1000 / 60);
      const [red] = host.pixels.readPixels(canvas).data;
      if (red < last - 25) frames.push(frame);
      last = red;
    }
    return frames;
  });
  expect(flashFrames.length).toBeGreaterThan(3);
  for (const [index, frame] of flashFrames.slice(3).entries())
    expect(frame - flashFrames[index]).toBeGreaterThanOrEqual(60);
});

test('food, poison and walls differ in shape when they are all one colour', async ({ host }) => {
  const theme = { food: '#888', danger: '#888', wall: '#888', field: '#fff', grid: '#fff' };
  const game = await host.mount('snake', {
    seed: 1,
    theme,
    poison: true,
    walls: '#',
    columns: 12,
    rows: 12,
  });
  const { food, poison, walls } = await game.inspect();
  const unlike = await game.canvas.evaluate(
    (canvas, cells) => {
      const size = canvas.width / 12;
      const [a, b, c] = cells.map(([x, y]) => {
        const context = new OffscreenCanvas(32, 32).getContext('2d');
        context.filter = 'grayscale(1)';
        context.drawImage(canvas, x * size, y * size, size, size, 0, 0, 32, 32);
        return context.getImageData(0, 0, 32, 32);
      });
      return [
        [a, b],
        [a, c],
        [b, c],
      ].map((pair) => host.pixels.differences(...pair).length / 32 ** 2);
    },
    [food[0], poison[0], walls[0]],
  );
  expect(Math.min(...unlike)).toBeGreaterThan(0.05);
});
