import { fits } from './field';
import { fallRate, ROW, STEPS_PER_MINUTE } from './gravity';
import { lock } from './lock';
import { fallOneRow, MAX_RESETS, shift } from './moves';
import type { TetrisPlay, World } from './world';

const dropRepeats = (world: World): boolean =>
  world.softDropping && world.options.softDropFactor === null;

/** Repeats count real ticks, so that `speed` does not change how a key feels. */
function repeatKeys(world: World, play: TetrisPlay): void {
  const { arrTicks } = world.options;
  while (world.direction && world.shiftAt <= play.tick)
    // A blocked key stays charged.
    world.shiftAt = shift(world, play) ? world.shiftAt + arrTicks : play.tick + 1;
  if (dropRepeats(world) && world.dropAt <= play.tick) {
    world.dropAt = play.tick + (arrTicks || 1);
    fallOneRow(world, play);
  }
}

export function step(world: World, play: TetrisPlay): void {
  const { piece } = world;
  const { lockDelayTicks, gravity } = world.options;
  const rate = fallRate(world);
  world.steps++;
  repeatKeys(world, play);
  if (world.over || world.piece !== piece) return;

  const wasResting = !fits(world, piece, 0, 1);
  const { y } = piece;
  world.fall += rate;
  let due = Math.trunc(world.fall / ROW);
  // Gravity by time is a whole number of steps a row, so it carries nothing over.
  if (due) world.fall = gravity === 'time' ? 0 : world.fall % ROW;
  // Only the first row can lock the piece: one that has just landed still gets a step to slide.
  while (due-- > 0 && fallOneRow(world, play) && fits(world, piece, 0, 1));
  if (lockDelayTicks === null) return;

  // With its resets spent, a piece cannot stop the delay by kicking up off the stack.
  if (wasResting || world.resets >= MAX_RESETS) world.rested++;
  if (wasResting || (piece.y > y && !fits(world, piece, 0, 1))) {
    world.landed = true;
    world.fall = 0;
    if (world.rested >= lockDelayTicks) lock(world, play);
  }
}

export function stepsUntilChange(world: World, play: TetrisPlay): number {
  const { piece, direction } = world;
  const { lockDelayTicks, gravity, speed } = play.options;
  const stepsUntil = (tick: number): number => Math.floor((tick - play.tick - 1) * speed) + 1;
  const waitsToLock = lockDelayTicks !== null && !fits(world, piece, 0, 1);
  const steps = Math.min(
    waitsToLock ? lockDelayTicks - world.rested : Math.ceil((ROW - world.fall) / fallRate(world)),
    direction && fits(world, piece, direction, 0) ? stepsUntil(world.shiftAt) : Infinity,
    dropRepeats(world) && !waitsToLock ? stepsUntil(world.dropAt) : Infinity,
    // The rate may change as a minute begins.
    gravity === 'time' ? STEPS_PER_MINUTE - (world.steps % STEPS_PER_MINUTE) + 1 : Infinity,
  );
  return Math.max(steps, 1);
}
