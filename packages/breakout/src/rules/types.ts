import type { Ball } from '@arcade/ball-physics/ball';
import type {
  Field,
  FieldEvent,
  FieldOptions,
  FieldTypes,
  Happening,
} from '@arcade/ball-physics/field';
import type { FieldInspection } from '@arcade/ball-physics/inspect';
import type { TextGrid } from '@arcade/engine/grid';
import type { Play } from '@arcade/engine/rules';

/** What can fall from a broken brick. `narrow` is a penalty. */
export type PowerUp =
  'wide' | 'multiBall' | 'sticky' | 'laser' | 'fireball' | 'slow' | 'extraLife' | 'narrow';

/** Breakout's rule options. Lengths are in logical units. */
export interface BreakoutOptions extends FieldOptions {
  /** Spells up to 64 characters in bricks, as a level before any of `levels`. Default: none. */
  text: string | null;
  /** Your own levels, each as rows of text: up to 500, of up to 10,000 bricks. Default: none. */
  levels: string[][] | null;
  /** The built-in levels to play when there is neither `text` nor `levels`. Default: `campaign`. */
  levelSet: 'campaign' | 'hourglass';
  /** The level to start on, counted from 1. Default: 1. */
  startLevel: number;
  /** Balls to lose before the game is, from 1 to 9. Default: 3. */
  lives: number;
  /** From 4 to 120 units. Bricks shrink if a level would not fit. Default: 36. */
  brickWidth: number;
  /** From 4 to 120 units. Bricks shrink if a level would not fit. Default: 24. */
  brickHeight: number;
  /** The space above the first row, from 0 to 100 units. Default: 56. */
  brickTop: number;
  /** From 3 to 14 units. Default: 7. */
  ballRadius: number;
  /** The ball's speed on the first level, from 2 to 16 units a tick. Default: 5.5. */
  ballSpeed: number;
  /** Speed gained with each catch and, twice over, each level: 0 to 1 unit a tick. Default: 0.08. */
  speedUp: number;
  /** From 4 to 24 units. Default: 14. */
  paddleHeight: number;
  /** The space under the paddle, from 0 to 60 units. Default: 34. */
  paddleLift: number;
  /** `aim` lets the place on the paddle set the ball's direction; `mirror` only reflects. Default: `aim`. */
  paddleBounce: 'aim' | 'mirror';
  /** The power-ups that can fall. Default: all eight. */
  powerUps: readonly PowerUp[];
  /** The chance that a ball's breaking a brick drops a power-up, from 0 to 1. Default: 0.2. */
  dropChance: number;
  /** Points for a brick, from 1 to 1,000. Default: 10. */
  brickPoints: number;
  /** Each brick that a ball breaks between catches is worth one time more, up to this: 1 to 99. Default: 5. */
  maxCombo: number;
  /** Whether lightning strikes bricks that the ball keeps missing. Default: true. */
  lightning: boolean;
}

/** Breakout's events. A brick's place is its centre. */
export type BreakoutEvent =
  | FieldEvent
  | Happening<'hit' | 'explode' | 'fire'>
  | (Happening<'powerUp'> & { kind: PowerUp })
  | { type: 'level'; level: number };

/** A power-up on its way down, by its centre. */
export interface Drop {
  kind: PowerUp;
  x: number;
  y: number;
}

export interface BreakoutWorld extends Field {
  /** Counted from 1. */
  level: number;
  lives: number;
  /** 1 for each cell whose brick explodes. */
  explosive: Uint8Array;
  /** Whether unbreakable bricks might shut others off. */
  hasWalls: boolean;
  /** Cells about to blow up, and the steps until they do. */
  fuses: number[];
  fuseSteps: number;
  drops: Drop[];
  shots: Ball[];
  reloadSteps: number;
  /** The steps that each power-up has left. They run down only while a ball flies. */
  timers: Record<'size' | 'sticky' | 'laser' | 'fireball' | 'slow', number>;
  /** The paddle's width while the `size` timer runs. */
  sizedWidth: number;
  /** Catches with this life on this level. */
  rally: number;
  /** Bricks that balls have broken since the last catch. */
  combo: number;
  /** Catches since a ball or a shot last hit a breakable brick. */
  dryCatches: number;
  /** Steps of flight since a ball met the paddle or a breakable brick. */
  straySteps: number;
  bricksBroken: number;
  powerUpsCaught: number;
  bestCombo: number;
}

/** The types of Breakout. */
export interface BreakoutTypes extends FieldTypes {
  world: BreakoutWorld;
  options: BreakoutOptions;
  written: {
    /** Spells up to 64 characters in bricks, as a level before any of `levels`. Default: none. */
    text: string | number | null;
    /** Your own levels, each a text grid: up to 500, of up to 10,000 bricks. One string is one level. Default: none. */
    levels: string | readonly TextGrid[] | null;
  };
  view: {
    /** Whether the launch key pauses a ball in flight. Default: false. */
    launchPauses: boolean;
    /** Whether a ball has a trail. Default: true. */
    trail: boolean;
  };
  preset: 'campaign' | 'classic';
  hud: { score: number; level: number; lives: number };
  stats: { level: number; bricks: number; bestCombo: number; powerUps: number };
  event: BreakoutEvent;
  inspection: FieldInspection & {
    /** The falling power-ups, by their centres. */
    drops: Drop[];
  };
  labels: Record<
    | 'breakoutTitle'
    | 'breakoutHelp'
    | 'breakoutTouch'
    | 'launch'
    | 'level'
    | 'lives'
    | 'bricks'
    | 'powerUps'
    | 'bestCombo'
    | PowerUp,
    string
  >;
}

export type BreakoutPlay = Play<BreakoutTypes>;
