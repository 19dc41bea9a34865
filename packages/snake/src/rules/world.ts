import { EMPTY, locate, NONE, SNAKE, standsClear, type Board } from './board';
import { layOut } from './layout';
import { addCell, createPool, removeCell, type Pool } from './pool';
import type { SnakeEvent, SnakeOptions, SnakePlay } from './types';

/** The trail remembers at least this many cells behind the tail, for the painter to clear. */
export const TRAIL_MEMORY = 16;

/**
 * Each cell that the head enters gets the next segment number. The snake is the segments from
 * `tail` to `head`, so a step changes only its two ends.
 */
export interface World extends Board {
  score: number;
  apples: number;
  head: number;
  tail: number;
  /** Where the two ends were before the latest beat. */
  lastHead: number;
  lastTail: number;
  /** A ring, by segment number: its cell times 4, plus the direction that it was entered in. */
  trail: Int32Array;
  /** The segment that last entered each cell. */
  segments: Int32Array;
  heading: number;
  /** Directions that wait for the coming steps. */
  turns: number[];
  /** Cells still to be gained. The tail stands still while there are any. */
  owed: number;
  /** How often a step has fallen due, taken or not. */
  beats: number;
  /** The time since the latest beat and the time between two, in thousandths of a tick. */
  clock: number;
  interval: number;
  state: 'moving' | 'waiting' | 'dead' | 'full';
  /** The cells that a snake must cover to win. */
  room: number;
  /** The empty cells. */
  free: Pool;
  /** With `growingWalls`, the empty cells that could take a wall. */
  sites: Pool | null;
  food: number[];
  poison: number;
  bonus: number;
  /** The beats left before the bonus fruit goes. */
  bonusBeats: number;
}

export const lengthOf = (world: World): number => world.head - world.tail + 1;

export const cellOf = ({ trail }: World, segment: number): number =>
  trail[segment % trail.length] >> 2;

export const directionOf = ({ trail }: World, segment: number): number =>
  trail[segment % trail.length] & 3;

/** Changes what a cell holds, and keeps the pools in step. */
export function put(world: World, cell: number, content: number): void {
  const { free, sites } = world;
  world.grid[cell] = content;
  if (content === EMPTY) {
    addCell(free, cell);
    if (sites && standsClear(world, cell)) addCell(sites, cell);
  } else {
    removeCell(free, cell);
    if (sites) removeCell(sites, cell);
  }
}

export function pushHead(world: World, cell: number): void {
  put(world, cell, SNAKE);
  world.segments[cell] = ++world.head;
  world.trail[world.head % world.trail.length] = cell * 4 + world.heading;
}

export function dropTail(world: World): void {
  put(world, cellOf(world, world.tail++), EMPTY);
}

export function report(
  world: World,
  play: SnakePlay,
  type: SnakeEvent['type'],
  cell: number,
  points = 0,
): void {
  const [x, y] = locate(world, cell);
  play.emit({ type, x, y, points });
}

/** The world with its snake, but nothing to eat and no pace yet. */
export function createWorld(options: SnakeOptions): World {
  const { board, body, heading } = layOut(options);
  const size = board.grid.length;
  const world: World = {
    score: 0,
    apples: 0,
    head: -1,
    tail: 0,
    lastHead: body.length - 1,
    lastTail: 0,
    trail: new Int32Array(size + TRAIL_MEMORY),
    segments: new Int32Array(size),
    heading,
    turns: [],
    owed: 0,
    beats: 0,
    clock: 0,
    interval: 0,
    state: 'moving',
    room: 0,
    free: createPool(size),
    sites: options.growingWalls ? createPool(size) : null,
    food: [],
    poison: NONE,
    bonus: NONE,
    bonusBeats: 0,
    ...board,
  };
  for (let cell = 0; cell < size; cell++) if (board.grid[cell] === EMPTY) put(world, cell, EMPTY);
  for (const cell of body) pushHead(world, cell);
  world.room = world.free.size + body.length;
  return world;
}
