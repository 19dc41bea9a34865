import { adjacent, APPLE, BONUS, destination, EMPTY, NONE, POISON, WALL } from './board';
import { addCell, pickCell, removeCell, type Pool } from './pool';
import type { SnakePlay } from './types';
import { cellOf, put, report, type World } from './world';

/** Nothing harmful appears within this many steps of the head. */
const SAFE_STEPS = 3;

/** How many beats a bonus fruit stays: enough to cross the board from corner to corner. */
export const bonusLifetime = (world: World): number => world.columns + world.rows;

/** Draws from the pool with the cells near the head set aside, so that no draw has to be repeated. */
function pickAwayFromHead(world: World, pool: Pool, play: SnakePlay): number {
  const near: number[] = [];
  const setAside = (cell: number, steps: number): void => {
    if (cell === NONE) return;
    if (removeCell(pool, cell)) near.push(cell);
    for (let direction = 0; steps && direction < 4; direction++)
      setAside(destination(world, cell, direction), steps - 1);
  };
  setAside(cellOf(world, world.head), SAFE_STEPS);
  const picked = pickCell(pool, play.random());
  for (const cell of near) addCell(pool, cell);
  return picked;
}

/** Brings the apples up to `foodCount`, as far as there is room. */
export function placeFood(world: World, play: SnakePlay): void {
  while (world.food.length < play.options.foodCount && world.free.size) {
    const cell = pickCell(world.free, play.random());
    put(world, cell, APPLE);
    world.food.push(cell);
  }
}

export function placePoison(world: World, play: SnakePlay): void {
  if (!play.options.poison) return;
  world.poison = pickAwayFromHead(world, world.free, play);
  if (world.poison !== NONE) put(world, world.poison, POISON);
}

export function placeBonus(world: World, play: SnakePlay): void {
  if (world.bonus !== NONE || !world.free.size) return;
  world.bonus = pickCell(world.free, play.random());
  world.bonusBeats = bonusLifetime(world);
  put(world, world.bonus, BONUS);
  report(world, play, 'bonusAppear', world.bonus);
}

export function ageBonus(world: World, play: SnakePlay): void {
  const { bonus } = world;
  if (bonus === NONE || --world.bonusBeats) return;
  put(world, bonus, EMPTY);
  world.bonus = NONE;
  report(world, play, 'bonusExpire', bonus);
}

export function placeWall(world: World, play: SnakePlay): void {
  const { sites } = world;
  if (!sites) return;
  const cell = pickAwayFromHead(world, sites, play);
  if (cell === NONE) return;
  put(world, cell, WALL);
  world.walls.push(cell);
  world.room--;
  for (let direction = 0; direction < 4; direction++) {
    const side = adjacent(world, cell, direction);
    removeCell(sites, side);
    removeCell(sites, adjacent(world, side, (direction + 1) % 4));
  }
  report(world, play, 'wall', cell);
}
