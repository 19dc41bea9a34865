import {
  brickCenter,
  isBreakable,
  lowestBrick,
  removeBrick,
  visitBricks,
} from '@arcade/ball-physics/bricks';
import type { BreakoutPlay, BreakoutWorld } from './types';

/** A chain of explosions spreads by one brick in this many steps. */
const FUSE_STEPS = 5;
/** With this many bricks left or fewer, lightning follows every flight that hits nothing. */
const LAST_BRICKS = 6;
/** Otherwise it lets this many such flights pass. */
const PATIENCE = 2;
/** Unbreakable bricks can shut others off, so among them it comes in the end even when turned off. */
const WALLED_PATIENCE = 10;

/** Takes one hit from a breakable brick, or all of them. Returns whether it broke. */
export function strike(
  world: BreakoutWorld,
  cell: number,
  outright: boolean,
  play: BreakoutPlay,
): boolean {
  const { bricks } = world;
  const place = brickCenter(bricks, cell);
  if (!outright && bricks.hits[cell] > 1) {
    bricks.hits[cell]--;
    play.emit({ type: 'hit', ...place });
    return false;
  }
  removeBrick(bricks, cell);
  const points = play.options.brickPoints * Math.min(world.combo + 1, play.options.maxCombo);
  world.score += points;
  world.bricksBroken++;
  if (world.explosive[cell]) world.fuses.push(cell);
  play.emit({ type: 'break', ...place, points, color: bricks.colors[cell] });
  return true;
}

/** Sets off the explosive bricks that have broken, each taking the eight around it. */
export function burnFuses(world: BreakoutWorld, play: BreakoutPlay): void {
  if (!world.fuses.length || ++world.fuseSteps < FUSE_STEPS) return;
  world.fuseSteps = 0;
  const { bricks } = world;
  const { pitchX, pitchY } = bricks;
  const blast = (cell: number): void => {
    if (isBreakable(bricks.hits[cell])) strike(world, cell, true, play);
  };
  for (const cell of world.fuses.splice(0)) {
    const { x, y } = brickCenter(bricks, cell);
    play.emit({ type: 'explode', x, y });
    visitBricks(bricks, x - pitchX, y - pitchY, x + pitchX, y + pitchY, blast, null);
  }
}

/**
 * On a catch, strikes bricks that the ball keeps missing: one more each time. So the last few are
 * no chore, and a level can be won even where the ball cannot go.
 */
export function callLightning(world: BreakoutWorld, play: BreakoutPlay): void {
  const { bricks } = world;
  let patience = world.hasWalls ? WALLED_PATIENCE : Infinity;
  if (play.options.lightning) patience = bricks.left <= LAST_BRICKS ? 0 : PATIENCE;
  for (let bolts = world.dryCatches++ - patience; bolts > 0 && bricks.left; bolts--) {
    const cell = lowestBrick(bricks);
    play.emit({ type: 'lightning', ...brickCenter(bricks, cell) });
    strike(world, cell, true, play);
  }
}
