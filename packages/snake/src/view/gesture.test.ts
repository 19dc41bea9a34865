import { expect, it } from 'vitest';
import { snakeGame } from '../game';

/** The turns made by a finger that comes down at (0, 0) and passes through these places. */
function turnsOf(places, unit = 1) {
  const taps = [];
  const stroke = { startX: 0, startY: 0, x: 0, y: 0, unit, tap: (action) => taps.push(action) };
  const gesture = snakeGame.gesture(stroke);
  for (const [x, y] of places) {
    Object.assign(stroke, { x, y });
    gesture.move();
  }
  return taps;
}

const line = ([x, y], [dx, dy], count) =>
  Array.from({ length: count }, (_, i) => [x + dx * (i + 1), y + dy * (i + 1)]);

it('turns once the finger has gone 16 CSS pixels, before it lifts', () => {
  expect(turnsOf([[0, -15]])).toEqual([]);
  expect(turnsOf([[0, -16]])).toEqual(['up']);
  expect(turnsOf([[-31, 0]], 2)).toEqual([]);
  expect(turnsOf([[-32, 0]], 2)).toEqual(['left']);
});

it('turns once for each leg of a stroke', () => {
  const legs = [line([0, 0], [0, 5], 20), line([0, 100], [5, 0], 8), line([40, 100], [0, -5], 8)];
  expect(turnsOf(legs.flat())).toEqual(['down', 'right', 'up']);
});

it('makes no zigzag of a wavering slant', () => {
  const slant = Array.from({ length: 10 }, (_, i) => [
    18 * (i + 1) + (i % 2 ? 0 : 3),
    18 * (i + 1),
  ]);
  expect(turnsOf(slant)).toEqual(['right']);
});
