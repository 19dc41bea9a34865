import type { GameTypes } from '@arcade/engine/rules';
import type { Ball } from './ball';
import { createBricks, type Bricks } from './bricks';
import type { Paddle, PaddleOptions } from './paddle';
import { createContact, type Contact } from './sweep';

/** What both ball games keep in their world. */
export interface Field {
  width: number;
  height: number;
  score: number;
  balls: Ball[];
  paddle: Paddle;
  bricks: Bricks;
  /** Steps of flight since a brick was last hit, or a ball nudged. */
  idleSteps: number;
  /** Filled in afresh by each sweep, so that a step allocates nothing. */
  contact: Contact;
}

/** The options of both ball games. Lengths are in logical units. */
export interface FieldOptions extends PaddleOptions {
  /** The field's width, from 300 to 1,200 units. Default: 480. */
  width: number;
  /** The field's height, from 300 to 1,200 units. Default: 540. */
  height: number;
}

/** Something that happened at a place on the field. */
export interface Happening<Type extends string> {
  type: Type;
  x: number;
  y: number;
}

/** The events of both ball games. A brick's place is its centre. */
export type FieldEvent =
  | Happening<'launch' | 'bounce' | 'miss' | 'lightning'>
  | (Happening<'catch'> & { points: number })
  | (Happening<'break'> & { points: number; color: number });

/** What the shared code needs of a ball game's types. */
export interface FieldTypes extends GameTypes {
  world: Field;
  options: FieldOptions;
  action: 'left' | 'right' | 'launch';
}

/**
 * A field with no ball and no bricks yet. Spread it last into a world: after a leading spread, V8
 * gives each run's world a new shape and throws its optimised code away.
 */
export function createField({ width, height }: FieldOptions, paddle: Paddle): Field {
  return {
    width,
    height,
    score: 0,
    balls: [],
    paddle,
    bricks: createBricks({ x: 0, y: 0, columns: 0, rows: 0, pitchX: 1, pitchY: 1, gap: 0 }),
    idleSteps: 0,
    contact: createContact(),
  };
}
