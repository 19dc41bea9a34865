import {
  adjacent,
  APPLE,
  BONUS,
  contentOf,
  destination,
  EMPTY,
  NONE,
  POISON,
  SNAKE,
} from './board';
import { ageBonus, placeBonus, placeFood, placePoison, placeWall } from './items';
import { START_LENGTH } from './layout';
import { intervalAfter } from './pace';
import type { SnakePlay } from './types';
import { cellOf, dropTail, lengthOf, pushHead, put, report, type World } from './world';

const MAX_QUEUED_TURNS = 3;
const APPLES_PER_BONUS = 5;
const BONUS_POINTS = 5;
/** What poison takes, in points and in cells. */
const POISON_COST = 3;

/** Keeps a turn for a coming step, unless it repeats or reverses the one before it. */
export function queueTurn(world: World, direction: number): void {
  const { turns } = world;
  const before = turns.at(-1) ?? world.heading;
  if ((direction ^ before) & 1 && turns.length < MAX_QUEUED_TURNS) turns.push(direction);
}

function canGo(world: World, direction: number): boolean {
  const cell = destination(world, cellOf(world, world.head), direction);
  return contentOf(world, cell) < SNAKE || (!world.owed && cell === cellOf(world, world.tail));
}

/** A peaceful snake waits. With no way to turn it draws in its tail, and so never stays stuck. */
function wait(world: World, play: SnakePlay): void {
  const { heading } = world;
  const was = world.state;
  if (canGo(world, heading) || canGo(world, heading ^ 1) || canGo(world, heading ^ 3)) {
    world.state = canGo(world, heading) ? 'moving' : 'waiting';
    if (was !== 'waiting') report(world, play, 'bump', cellOf(world, world.head));
    return;
  }
  world.state = 'moving';
  if (lengthOf(world) === 1) world.heading ^= 2;
  else {
    dropTail(world);
    if (lengthOf(world) + world.owed < START_LENGTH) world.owed++;
  }
}

function eatApple(world: World, play: SnakePlay, cell: number): void {
  const { options } = play;
  world.food.splice(world.food.indexOf(cell), 1);
  world.score++;
  world.interval = intervalAfter(++world.apples, options);
  report(world, play, 'eat', cell, 1);
  // The poison is lifted first, so that the apple has the last free cell.
  if (world.poison !== NONE) put(world, world.poison, EMPTY);
  placeFood(world, play);
  placeWall(world, play);
  placePoison(world, play);
  if (options.bonusFruit && world.apples % APPLES_PER_BONUS === 0) placeBonus(world, play);
}

function eatPoison(world: World, play: SnakePlay, cell: number): void {
  const before = world.score;
  world.score = Math.max(before - POISON_COST, 0);
  for (let lost = 0; lost < POISON_COST && lengthOf(world) > START_LENGTH; lost++) dropTail(world);
  world.poison = NONE;
  report(world, play, 'poison', cell, world.score - before);
}

function advance(world: World, play: SnakePlay, direction: number): void {
  const from = cellOf(world, world.head);
  const cell = destination(world, from, direction);
  const content = world.grid[cell];
  if (direction !== world.heading) report(world, play, 'turn', from);
  if (cell !== adjacent(world, from, direction)) report(world, play, 'portal', cell);
  world.heading = direction;
  world.state = 'moving';

  if (content === APPLE) world.owed += play.options.growth;
  if (world.owed) world.owed--;
  else dropTail(world);
  pushHead(world, cell);

  if (content === APPLE) eatApple(world, play, cell);
  else if (content === POISON) eatPoison(world, play, cell);
  else if (content === BONUS) {
    world.bonus = NONE;
    world.score += BONUS_POINTS;
    report(world, play, 'bonus', cell, BONUS_POINTS);
  }
}

/** Takes the step that has fallen due. */
export function beat(world: World, play: SnakePlay): void {
  const direction = world.turns.shift() ?? world.heading;
  const { bonus } = world;
  world.beats++;
  world.lastHead = world.head;
  world.lastTail = world.tail;

  if (canGo(world, direction)) advance(world, play, direction);
  else if (play.options.peaceful) wait(world, play);
  else {
    world.heading = direction;
    world.state = 'dead';
    report(world, play, 'crash', cellOf(world, world.head));
    return play.end('lost');
  }

  if (world.bonus === bonus) ageBonus(world, play);
  // An apple that found no room before may find some now.
  placeFood(world, play);
  if (lengthOf(world) === world.room) {
    world.state = 'full';
    play.end('won');
  }
}
