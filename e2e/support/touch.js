/** Real touches, through the browser's own input pipeline. Fingers are told apart by number. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  // Each event says when it happened, so that a busy machine cannot turn a flick into a drag.
  let timestamp = Date.now() / 1000;
  const send = (type, touchPoints, ms = 8) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (timestamp += ms / 1000),
    });

  const screen = {
    down(place, id = 0) {
      timestamp = Math.max(timestamp, Date.now() / 1000);
      return send('touchStart', [...fingers.set(id, { ...place, id }).values()]);
    },
    move: (place, id = 0, ms) =>
      send('touchMove', [...fingers.set(id, { ...place, id }).values()], ms),
    async up(id = 0) {
      await send('touchEnd', [fingers.get(id)]);
      fingers.delete(id);
    },
    async cancel() {
      await send('touchCancel', []);
      fingers.clear();
    },
    async tap(place) {
      await screen.down(place);
      await screen.up();
    },
    async swipe({ x, y }, dx, dy, ms = 60) {
      const steps = 6;
      await screen.down({ x, y });
      for (let step = 1; step <= steps; step++)
        await screen.move(
          { x: x + (dx * step) / steps, y: y + (dy * step) / steps },
          0,
          ms / steps,
        );
      await screen.up();
    },
  };
  return screen;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
