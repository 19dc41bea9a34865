import { describe, expect, it } from 'vitest';
import { dragPaddle, pausesOnLaunch } from './controls';

function touch(startX) {
  const sent = [];
  const stroke = {
    run: { tick: 0, world: { width: 480, paddle: { x: 200, width: 80, target: null } } },
    startX,
    x: startX,
    unit: 1,
    point: (x) => sent.push(x),
    tap: (action) => sent.push(action),
  };
  const gesture = dragPaddle(stroke);
  const moveTo = (x) => {
    stroke.x = x;
    gesture.move();
  };
  return { sent, moveTo, end: gesture.end };
}

describe('a finger', () => {
  it('moves the paddle from where it is, wherever the finger comes down', () => {
    const finger = touch(20);
    finger.moveTo(60);
    finger.end(false);
    expect(finger.sent).toEqual([290]);
  });

  it('brings the paddle back at once after dragging it into a wall', () => {
    const finger = touch(400);
    for (const x of [100, 0, 8]) finger.moveTo(x);
    expect(finger.sent.at(-1)).toBe(50);
  });

  it('launches with a trembling tap, and leaves the paddle alone', () => {
    const finger = touch(20);
    finger.moveTo(22);
    finger.end(true);
    expect(finger.sent).toEqual(['launch']);
  });
});

it('pauses on the launch key only when asked to, and only with no ball to launch', () => {
  const pauses = (action, vy, launchPauses) =>
    pausesOnLaunch(action, { balls: [{ vy }] }, { view: { launchPauses } });
  expect(pauses('launch', -3, true)).toBe(true);
  expect(pauses('launch', 0, true)).toBe(false);
  expect(pauses('launch', -3, false)).toBe(false);
  expect(pauses('left', -3, true)).toBe(false);
});
