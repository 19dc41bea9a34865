/** A ball's size and speed, in CSS pixels and CSS pixels a frame. */
const SIDE = 14;
const SPEED = 3;

/**
 * The least that moving anything on a canvas can cost: one rectangle that repaints its own box. It
 * moves on every frame, or else every `stepMs` and, with `onKeys`, on each key.
 */
export function createScene({ width, height, clientWidth, clientHeight, stepMs, onKeys }) {
  const scale = width / clientWidth;
  const side = Math.round(SIDE * scale);
  const step = Math.round(SPEED * scale);
  const bounce = (distance, span) => span - Math.abs((distance % (2 * span)) - span);
  let distance = 0;
  let distanceAtBegin;

  return {
    element: <canvas {...{ width, height }} style={{ width: clientWidth, height: clientHeight }} />,
    isShown: () => !!document.querySelector('canvas'),
    start() {
      const context = document.querySelector('canvas').getContext('2d');
      let [x, y] = [0, 0];
      function move() {
        context.clearRect(x, y, side, side);
        distance += step;
        x = bounce(distance, width - side);
        y = bounce(distance, height - side);
        context.fillRect(x, y, side, side);
        if (!stepMs) requestAnimationFrame(move);
      }
      if (stepMs) setInterval(move, stepMs);
      else requestAnimationFrame(move);
      if (onKeys) addEventListener('keydown', move);
    },
    begin: () => (distanceAtBegin = distance),
    faultOf: () => distance === distanceAtBegin && 'the rectangle stood still',
  };
}
