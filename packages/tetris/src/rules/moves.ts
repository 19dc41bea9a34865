import { dropDistance, fits, formOf, turn } from './field';
import { fallRate, ROW } from './gravity';
import { lock } from './lock';
import type { TetrisAction, TetrisEvent } from './types';
import { deal, refillDelay, spawn, type TetrisPlay, type World } from './world';

export const MAX_RESETS = 15;
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

/** Made once, since a held key emits it from `step`. */
const MOVE: TetrisEvent = { type: 'move' };

function noteDepth(world: World): void {
  if (world.piece.y + formOf(world.piece).bottom > world.lowest) refillDelay(world);
}

function restartDelay(world: World): void {
  if (world.landed && world.resets < MAX_RESETS) {
    world.resets++;
    world.rested = 0;
  }
  noteDepth(world);
}

/** Moves the piece a column in `world.direction`, if it can. */
export function shift(world: World, play: TetrisPlay): boolean {
  if (!fits(world, world.piece, world.direction, 0)) return false;
  world.piece.x += world.direction;
  world.kick = -1;
  restartDelay(world);
  play.emit(MOVE);
  return true;
}

function rotate(world: World, play: TetrisPlay, way: number): void {
  const kick = turn(world, world.piece, way);
  if (kick < 0) return;
  world.kick = kick;
  restartDelay(world);
  play.emit({ type: 'rotate' });
}

function descend(world: World, rows: number, pointsEach: number): void {
  world.piece.y += rows;
  if (rows) world.kick = -1;
  if (world.options.scoring === 'modern') world.score += rows * pointsEach;
  noteDepth(world);
}

/** Moves the piece down a row. If it rests and there is no lock delay, it locks. */
export function fallOneRow(world: World, play: TetrisPlay): boolean {
  const free = fits(world, world.piece, 0, 1);
  if (free) descend(world, 1, world.softDropping ? SOFT_DROP_POINTS : 0);
  else if (world.options.lockDelayTicks === null) lock(world, play);
  return free;
}

function aim(world: World, play: TetrisPlay, direction: number): void {
  world.direction = direction;
  world.shiftAt = play.tick + world.options.dasTicks;
}

export function press(world: World, action: TetrisAction, play: TetrisPlay): void {
  const { options, piece } = world;
  if (action === 'left' || action === 'right') {
    aim(world, play, action === 'left' ? -1 : 1);
    shift(world, play);
  } else if (action === 'rotateCw' || action === 'rotateCcw') {
    rotate(world, play, action === 'rotateCw' ? 1 : -1);
  } else if (action === 'softDrop') {
    world.softDropping = true;
    world.dropAt = play.tick + options.dasTicks;
    // The press itself is the first row, so this tick's step does not count towards the second.
    if (fallOneRow(world, play) && options.softDropFactor) world.fall = -(fallRate(world) % ROW);
  } else if (action === 'hardDrop') {
    if (!options.hardDrop) return;
    descend(world, dropDistance(world, piece), HARD_DROP_POINTS);
    play.emit({ type: 'hardDrop' });
    lock(world, play);
  } else if (world.canHold) {
    spawn(world, play, world.held ?? deal(world, play));
    world.held = piece.shape;
    world.canHold = false;
    play.emit({ type: 'hold' });
  }
}

export function release(world: World, action: TetrisAction, play: TetrisPlay): void {
  if (action === 'softDrop') {
    world.softDropping = false;
    // Otherwise the piece could slip one more row just after the key comes up.
    if (world.options.softDropFactor) world.fall = 0;
  } else if (world.direction && action === (world.direction < 0 ? 'left' : 'right')) {
    aim(world, play, play.held(action === 'left' ? 'right' : 'left') ? -world.direction : 0);
  }
}
