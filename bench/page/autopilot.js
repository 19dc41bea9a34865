/** With this many ticks before a ball lands, there is time to fetch a power-up. */
const SPARE_TICKS = 35;
let wiggle = 1;

/** Where a ball comes down, after any bounces off the side walls, and in how many ticks. */
function landingOf({ x, y, vx, vy, radius }, { width, paddle }) {
  const ticks = (paddle.y - radius - y) / vy;
  const span = width - 2 * radius;
  const travelled = Math.abs(x - radius + vx * ticks) % (2 * span);
  return { ticks, x: radius + Math.min(travelled, 2 * span - travelled) };
}

/**
 * Keeps a ball game alive, since blind keys would soon lose it: launches a resting ball, and puts
 * the paddle under the next to land. Gives the number of balls that it found in flight.
 */
export function steer(game) {
  const field = game.inspect();
  const flying = field.balls.filter(({ vy }) => vy);
  if (!flying.length) {
    game.press('launch');
    game.release('launch');
  }
  const [next] = flying
    .filter(({ y, vy }) => vy > 0 && y < field.paddle.y)
    .map((ball) => landingOf(ball, field))
    .sort((a, b) => a.ticks - b.ticks);
  const drop = field.drops?.find(({ y }) => y < field.paddle.y);
  const goal = drop && !(next?.ticks < SPARE_TICKS) ? drop : next;
  // A key has just taken the paddle from the pointer, which has to move to get it back.
  if (goal) game.point(goal.x + (wiggle = -wiggle));
  return flying.length;
}
