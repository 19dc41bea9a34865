import { isFlying, serve } from '@arcade/ball-physics/ball';
import { skyline } from '@arcade/ball-physics/bricks';
import { createField } from '@arcade/ball-physics/field';
import { createPaddle, isPaddleStill, movePaddle } from '@arcade/ball-physics/paddle';
import { fire, moveBalls, moveShots } from './balls';
import { burnFuses } from './breaking';
import { buildLevel, levelCount } from './levels';
import { moveDrops, noTimers, resizePaddle, runTimers, widthOwed } from './power-ups';
import type { BreakoutOptions, BreakoutPlay, BreakoutWorld } from './types';

/** A ball that has been lost among unbreakable bricks for this long comes back to the paddle. */
const RECALL_STEPS = 1800;

/** A slow ball can take that long to cross a tall field, so one in open air is left to land. */
const isShutIn = ({ hasWalls, straySteps, balls, bricks }: BreakoutWorld): boolean =>
  hasWalls && straySteps > RECALL_STEPS && balls.some(({ y }) => y < skyline(bricks));

/** Starts afresh with one ball on the paddle and no power-ups. */
function serveAgain(world: BreakoutWorld, options: BreakoutOptions): void {
  world.balls.length = world.drops.length = world.shots.length = 0;
  world.timers = noTimers();
  world.rally = world.combo = world.straySteps = world.idleSteps = 0;
  serve(world, options.ballRadius);
}

export function createWorld({ options }: BreakoutPlay): BreakoutWorld {
  const { width, height, paddleWidth, paddleHeight, paddleLift } = options;
  const paddleY = height - paddleLift - paddleHeight;
  const world: BreakoutWorld = {
    level: options.startLevel,
    lives: options.lives,
    explosive: new Uint8Array(),
    hasWalls: false,
    fuses: [],
    fuseSteps: 0,
    drops: [],
    shots: [],
    reloadSteps: 0,
    timers: noTimers(),
    sizedWidth: paddleWidth,
    rally: 0,
    combo: 0,
    dryCatches: 0,
    straySteps: 0,
    bricksBroken: 0,
    powerUpsCaught: 0,
    bestCombo: 0,
    ...createField(options, createPaddle(width / 2, paddleY, paddleWidth, paddleHeight)),
  };
  buildLevel(world, options);
  serve(world, options.ballRadius);
  return world;
}

function finishLevel(world: BreakoutWorld, play: BreakoutPlay): void {
  if (world.level === levelCount(play.options)) return play.end('won');
  world.level++;
  world.fuses.length = world.dryCatches = 0;
  buildLevel(world, play.options);
  serveAgain(world, play.options);
  play.emit({ type: 'level', level: world.level });
}

export function step(world: BreakoutWorld, play: BreakoutPlay): void {
  const { options } = play;
  movePaddle(world, options);
  resizePaddle(world, options);
  if (world.balls.some(isFlying)) {
    world.idleSteps++;
    world.straySteps++;
    runTimers(world);
    if (world.timers.laser && play.held('launch')) fire(world, play);
  }
  moveDrops(world, play);
  moveBalls(world, play);
  moveShots(world, play);
  burnFuses(world, play);

  if (!world.bricks.left) finishLevel(world, play);
  else if (!world.balls.length && !--world.lives) play.end('lost');
  else if (!world.balls.length || isShutIn(world)) serveAgain(world, options);
}

export function stepsUntilChange(world: BreakoutWorld, { options }: BreakoutPlay): number {
  const busy =
    world.balls.some(isFlying) ||
    world.drops.length ||
    world.shots.length ||
    world.fuses.length ||
    widthOwed(world, options) ||
    !isPaddleStill(world, options);
  return busy ? 1 : Infinity;
}
