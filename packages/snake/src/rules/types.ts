import type { TextGrid } from '@arcade/engine/grid';
import type { GameTypes, Play } from '@arcade/engine/rules';
import type { World } from './world';

/** The rule options of Snake. The defaults are those of the `arcade` preset. */
export interface SnakeOptions {
  /** The board's width in cells, from 4 to 500. Default: null, for the width of `walls`, or else 18. */
  columns: number | null;
  /** The board's height in cells, from 4 to 500. Default: null, for the height of `walls`, or else 15. */
  rows: number | null;
  /** Where the snake starts: at the left `side` heading right, or in the `middle` heading left. Default: `side`. */
  start: 'side' | 'middle';
  /** Milliseconds between the snake's steps, from 16 to 2,000. Default: 150. */
  stepMs: number;
  /** Milliseconds that each apple takes off the time between steps, from 0 to 100. Default: 0. */
  speedUpMs: number;
  /** Speeding up stops at this many milliseconds between steps, from 16 to 2,000. Default: 70. */
  minStepMs: number;
  /** Cells gained for each apple, from 0 to 100. Default: 1. */
  growth: number;
  /** Apples on the board at once, from 1 to 100. Default: 1. */
  foodCount: number;
  /** Joins each edge of the board to the opposite one. Default: false. */
  wrap: boolean;
  /** A map, with `#` for a wall and `.` or a space for open ground. Default: none. */
  walls: string[] | null;
  /** Adds a wall with each apple. Default: false. */
  growingWalls: boolean;
  /** Adds two holes: the snake goes into either and comes out of the other. Default: false. */
  portals: boolean;
  /** Adds a toadstool that costs 3 points and 3 cells, and moves with each apple. Default: false. */
  poison: boolean;
  /** Offers a fruit worth 5 points for a short while after every fifth apple. Default: false. */
  bonusFruit: boolean;
  /** Makes a blocked snake wait instead of dying, so the game cannot be lost. Default: false. */
  peaceful: boolean;
}

/** The options that change only how Snake is shown. */
interface SnakeView {
  /** Glides between cells, except under reduced motion. Default: true, and false in `classic`. */
  smooth: boolean;
}

/** The values on display. */
interface SnakeHud {
  score: number;
  /** The cells that the snake covers. */
  length: number;
  snake: 'alive' | 'dead';
}

/** Something that happened, and the cell where it did. */
export interface SnakeEvent {
  type:
    | 'turn'
    | 'eat'
    | 'bonus'
    | 'poison'
    | 'bonusAppear'
    | 'bonusExpire'
    | 'wall'
    | 'portal'
    | 'bump'
    | 'crash';
  x: number;
  y: number;
  /** The change in the score. */
  points: number;
}

/** The board. Each list holds cells as `[x, y]`, from the top left. */
interface SnakeInspection {
  columns: number;
  rows: number;
  /** Head first. */
  body: [number, number][];
  /** The apples. */
  food: [number, number][];
  walls: [number, number][];
  portals: [number, number][];
  poison: [number, number][];
  bonus: [number, number][];
  /** The way that the head last went. */
  heading: SnakeTypes['action'];
}

/** Snake's own texts. */
export interface SnakeLabels {
  snakeTitle: string;
  snakeHelp: string;
  snakePeacefulHelp: string;
  snakeTouch: string;
  length: string;
  snake: string;
  alive: string;
  dead: string;
  apples: string;
  steps: string;
}

/** The types of Snake. */
export interface SnakeTypes extends GameTypes {
  world: World;
  options: SnakeOptions;
  written: {
    /** A map, with `#` for a wall and `.` or a space for open ground. Default: none. */
    walls: TextGrid | null;
  };
  view: SnakeView;
  preset: 'arcade' | 'classic';
  action: 'up' | 'right' | 'down' | 'left';
  hud: SnakeHud;
  stats: { apples: number; length: number; steps: number };
  event: SnakeEvent;
  inspection: SnakeInspection;
  labels: SnakeLabels;
}

export type SnakePlay = Play<SnakeTypes>;
