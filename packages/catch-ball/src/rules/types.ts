import type { Field, FieldEvent, FieldOptions, FieldTypes } from '@arcade/ball-physics/field';
import type { FieldInspection } from '@arcade/ball-physics/inspect';
import type { Play } from '@arcade/engine/rules';

/** CatchBall's rule options. Lengths are in logical units. */
export interface CatchBallOptions extends FieldOptions {
  /** Clearing this many waves wins, from 1 to 999. Default: none; they never end. */
  waves: number | null;
  /** Balls to drop before the game is lost, from 1 to 9. Default: 3. */
  lives: number;
  /** A ball joins on waves 2, 5, 8 and so on until there are this many, from 1 to 6. Default: 4. */
  maxBalls: number;
  /** Columns of obstacles, from 3 to 20. Default: 9. */
  columns: number;
  /** Rows of obstacles, from 1 to 8. Default: 3. */
  rows: number;
  /** The chance of an obstacle in each place on the first wave, from 0 to 1. Default: 0.4. */
  density: number;
  /** From 4 to 24 units. Default: 11. */
  ballRadius: number;
  /** How fast a ball rises and falls on the first wave, from 2 to 12 units a tick. Default: 4.5. */
  ballSpeed: number;
  /** Speed gained with each wave, from 0 to 2 units a tick. Default: 0.2. */
  speedUp: number;
  /** Off an obstacle, a ball is mirrored (`reflect`) or a seeded coin reverses one axis. Default: `reflect`. */
  bounce: 'reflect' | 'random';
  /** A moving paddle always drags the ball along (`drag`), or only pushes `against` it. Default: `drag`. */
  steering: 'drag' | 'against';
  /** Whether a ball that keys could not reach in time floats down slowly enough. Default: true. */
  parachutes: boolean;
  /** Whether lightning strikes the last obstacles when the ball misses them. Default: true. */
  lightning: boolean;
  /** Points for a catch, times the multiplier: 0 to 1,000. Default: 10. */
  catchPoints: number;
  /** Points for an obstacle, times the multiplier: 0 to 1,000. Default: 5. */
  obstaclePoints: number;
  /** Each catch in a row adds one to the multiplier, up to this: 1 to 999. Default: 99. */
  maxMultiplier: number;
}

/** CatchBall's events. An obstacle's place is its centre. */
export type CatchBallEvent = FieldEvent | { type: 'wave'; wave: number } | { type: 'parachute' };

export interface CatchBallWorld extends Field {
  /** Counted from 1. */
  wave: number;
  lives: number;
  /** Catches in a row. */
  streak: number;
  /** Whether an obstacle has been hit since the last catch. */
  hasHit: boolean;
  /** Steps until the last ball now falling through open air lands, and where. */
  landingSteps: number;
  landingX: number;
  catches: number;
  bestStreak: number;
  obstaclesHit: number;
}

/** The types of CatchBall. */
export interface CatchBallTypes extends FieldTypes {
  world: CatchBallWorld;
  options: CatchBallOptions;
  view: {
    /** Whether the launch key pauses a ball in flight. Default: false. */
    launchPauses: boolean;
    /** Whether a ball has a trail. Default: true. */
    trail: boolean;
    /** Whether to draw a basket, a sunset and marks where balls will land. Default: true. */
    scenery: boolean;
  };
  preset: 'endless' | 'classic';
  hud: { score: number; multiplier: number; wave: number; lives: number };
  stats: { wave: number; catches: number; bestStreak: number; obstacles: number };
  event: CatchBallEvent;
  inspection: FieldInspection;
  labels: Record<
    | 'catchBallTitle'
    | 'catchBallHelp'
    | 'catchBallClassicHelp'
    | 'catchBallTouch'
    | 'launch'
    | 'multiplier'
    | 'wave'
    | 'lives'
    | 'catches'
    | 'bestStreak'
    | 'obstacles',
    string
  >;
}

export type CatchBallPlay = Play<CatchBallTypes>;
