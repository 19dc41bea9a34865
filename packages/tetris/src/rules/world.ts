import type { Play } from '@arcade/engine/rules';
import { fill, fits, formOf, HIDDEN_ROWS, JUNK, spawned, type Field, type Piece } from './field';
import { findShape, shapesOf, type Shape } from './shapes';
import type { TetrisOptions, TetrisTypes } from './types';

export type TetrisPlay = Play<TetrisTypes>;

export const MAX_PREVIEWS = 5;

export interface World extends Field {
  options: TetrisOptions;
  shapes: Shape[];
  /** What is left of the bag. */
  bag: Shape[];
  next: Shape[];
  /** A new object for each piece that is dealt or taken from the hold. */
  piece: Piece;
  held: Shape | null;
  canHold: boolean;
  /** Once the run is won or lost, `piece` is not in play. */
  over: boolean;

  /** Which kick the piece's last move used, or -1 if that was no turn. */
  kick: number;
  /** Progress towards the next row down, in 65,536ths. */
  fall: number;
  /** The lowest y that a cell of the piece has reached. */
  lowest: number;
  /** Whether it has rested since then. */
  landed: boolean;
  /** Steps of the lock delay that are used up. */
  rested: number;
  /** How often moves have restarted the lock delay. */
  resets: number;

  /** The sideways key that repeats: -1, 0 or 1. */
  direction: number;
  /** The ticks at which the sideways key and a row-a-press soft drop next repeat. */
  shiftAt: number;
  dropAt: number;
  softDropping: boolean;

  steps: number;
  score: number;
  lines: number;
  level: number;
  pieces: number;
  spins: number;
  /** How many pieces in a row have cleared lines. */
  streak: number;
  /** Whether the last clear was four lines or a spin. */
  difficult: boolean;
}

const pick = (play: TetrisPlay, count: number): number => Math.floor(play.random() * count);

/** Takes the next shape, and keeps the previews full. */
export function deal(world: World, play: TetrisPlay): Shape {
  const { next, bag, shapes } = world;
  while (next.length <= MAX_PREVIEWS) {
    if (!bag.length) bag.push(...shapes);
    const index = pick(play, bag.length);
    next.push(bag[index]);
    if (world.options.randomizer === 'bag') {
      bag[index] = bag[bag.length - 1];
      bag.pop();
    }
  }
  return next.shift()!;
}

export function finish(world: World, play: TetrisPlay, outcome: 'won' | 'lost'): void {
  world.over = true;
  play.end(outcome);
}

/** Refills the lock delay and its resets, from where the piece is. */
export function refillDelay(world: World): void {
  world.lowest = world.piece.y + formOf(world.piece).bottom;
  world.rested = world.resets = 0;
  world.landed = false;
}

/** Puts a shape in play. */
export function spawn(world: World, play: TetrisPlay, shape: Shape): void {
  const piece = (world.piece = spawned(world, shape));
  if (!fits(world, piece, 0, 0)) finish(world, play, 'lost');
  else if (world.options.rotation === 'srs' && fits(world, piece, 0, 1)) piece.y++;
  world.kick = -1;
  world.fall = 0;
  // A held Down key must not slam one piece after another.
  world.dropAt = play.tick + world.options.dasTicks;
  refillDelay(world);
}

function buildStack(world: World, play: TetrisPlay): void {
  const { columns, rows, startRows, board } = world.options;
  const floor = rows - startRows;
  for (let y = floor, gap = 0; y < rows; y++) {
    gap = y > floor ? (gap + 1 + pick(play, columns - 1)) % columns : pick(play, columns);
    for (let x = 0; x < columns; x++) if (x !== gap) fill(world, x, y, JUNK);
  }
  board?.forEach((row, index) =>
    [...row].forEach((letter, x) => {
      const shape = findShape(world.shapes, letter);
      if (letter !== '.')
        fill(world, x, floor - board.length + index, shape ? shape.index + 1 : JUNK);
    }),
  );
}

export function createWorld(play: TetrisPlay): World {
  const { options } = play;
  const { columns, rows, queue, startPiece } = options;
  const shapes = shapesOf(options);
  const world: World = {
    columns,
    rows,
    cells: new Uint8Array((rows + HIDDEN_ROWS) * columns),
    counts: new Uint8Array(rows + HIDDEN_ROWS),
    options,
    shapes,
    bag: [],
    next: queue ? [...queue].map((letter) => findShape(shapes, letter)!) : [],
    piece: { shape: shapes[0], rotation: 0, x: 0, y: 0 },
    held: null,
    canHold: options.hold,
    over: false,
    kick: -1,
    fall: 0,
    lowest: 0,
    landed: false,
    rested: 0,
    resets: 0,
    direction: 0,
    shiftAt: 0,
    dropAt: 0,
    softDropping: false,
    steps: 0,
    score: 0,
    lines: 0,
    level: options.startLevel,
    pieces: 0,
    spins: 0,
    streak: 0,
    difficult: false,
  };
  buildStack(world, play);
  spawn(world, play, deal(world, play));
  if (startPiece) {
    const { piece } = world;
    piece.rotation = startPiece.rotation;
    // Both lists of cells are in reading order.
    const [first] = formOf(piece).cells;
    piece.x = startPiece.cells[0][0] - first.x;
    piece.y = startPiece.cells[0][1] - first.y;
    refillDelay(world);
  }
  return world;
}
