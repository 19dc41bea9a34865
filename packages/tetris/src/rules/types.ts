import type { TextGrid } from '@arcade/engine/grid';
import type { GameTypes } from '@arcade/engine/rules';
import type { World } from './world';

/** A piece of your own: rows of text with `#` for a cell, or a pen path. It spawns as drawn. */
export type TetrisPiece =
  | TextGrid
  | {
      /** The letter or digit that names it. Default: the first free capital. */
      id?: string;
      rows: TextGrid;
      /** The cell that it turns about, counted from 0 in reading order. Default: the middle one. */
      pivot?: number;
    }
  | {
      /** The letter or digit that names it. Default: the first free capital. */
      id?: string;
      /** Steps N, E, S and W from a first cell. They may retrace. */
      path: string;
      /** It turns about the cell that the pen is on after this many steps. Default: the middle one. */
      pivot?: number;
    };

/** The one spelling of a piece that the rules read. */
export interface DrawnPiece {
  id: string;
  rows: string[];
  pivot: number;
}

/** A cell as `[x, y]`, from the left and the top of the field. Above the field, y is negative. */
export type Cell = [x: number, y: number];

export interface TetrisOptions {
  /** The width of the field in cells, from 4 to 40. Default: 10. */
  columns: number;
  /** The height of the field in cells, from 4 to 100. Default: 20. */
  rows: number;
  /** The run is won at this many lines; null makes it endless. Default: 150. */
  lineGoal: number | null;
  /** Makes the best result the quickest win, not the top score. Default: false. */
  race: boolean;
  /** The first level, from 1 to 20. Default: 1. */
  startLevel: number;
  /** Lines from one level to the next; with null the level stays. Default: 10. */
  linesPerLevel: number | null;
  /** Rows of junk on the floor, each with one random gap. Default: 0. */
  startRows: number;
  /** How pieces spawn, turn and top out. Default: `srs`. */
  rotation: 'srs' | 'classic';
  /** Deals a shuffled bag of every piece, or draws each piece afresh. Default: `bag`. */
  randomizer: 'bag' | 'uniform';
  /** Whether pieces fall faster with the level or with the time played. Default: `level`. */
  gravity: 'level' | 'time';
  /** `classic` gives 2, 4, 8 and 16 for lines, and nothing else. Default: `modern`. */
  scoring: 'modern' | 'classic';
  /** Allows a piece to be put aside. Default: true. */
  hold: boolean;
  /** Allows the hard drop. Default: true. */
  hardDrop: boolean;
  /** Soft drop as a multiple of gravity; with null it moves a row a press, and repeats. Default: 20. */
  softDropFactor: number | null;
  /** Ticks that a piece rests before it locks; with null it locks when it fails to fall. Default: 30. */
  lockDelayTicks: number | null;
  /** Ticks before a held key repeats, whatever the `speed`. Default: 10. */
  dasTicks: number;
  /** Ticks between repeats; 0 slides to the wall at once. Default: 2. */
  arrTicks: number;
  /** Up to 64 pieces of up to 16 cells, in place of the standard seven. Default: none. */
  pieces: DrawnPiece[] | null;
  /** The starting stack, as rows of `#`, piece letters and dots. Default: none. */
  board: string[] | null;
  /** The letters of the pieces that are dealt first, such as `'TIO'`. Default: none. */
  queue: string | null;
  /** Starts the first piece of `queue` on exactly these cells. Default: none. */
  startPiece: { rotation: number; cells: Cell[] } | null;
}

interface WrittenOptions {
  /** Up to 64 pieces of up to 16 cells, in place of the standard seven. Default: none. */
  pieces: readonly TetrisPiece[] | null;
  /** The starting stack, as rows of `#`, piece letters and dots. Default: none. */
  board: TextGrid | null;
  /** Starts the first piece of `queue` on exactly these `[x, y]` cells. Default: none. */
  startPiece: { rotation: number; cells: readonly (readonly number[])[] } | null;
}

interface TetrisView {
  /** Shows where the piece would land. Default: true. */
  ghost: boolean;
  /** How many of the next pieces are shown, from 0 to 5. Default: 5. */
  previews: number;
}

export type TetrisAction =
  'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw' | 'hold';

export type Spin = 'none' | 'mini' | 'full';

/** What happens in a run, as `onEvent` hears it. */
export type TetrisEvent =
  | { type: 'move' | 'rotate' | 'hold' | 'hardDrop' }
  | { type: 'lock'; lines: number; spin: Spin }
  | {
      /** Follows the `lock` of a piece that cleared lines or was spun in. */
      type: 'clear';
      /** The y of each cleared row, top first, before the stack fell. */
      rows: number[];
      spin: Spin;
      points: number;
      /** How many pieces in a row cleared lines before this one. */
      combo: number;
      backToBack: boolean;
      /** Whether the field is now empty. */
      perfect: boolean;
    }
  | { type: 'levelUp'; level: number };

/** What `inspect()` returns. x counts from the left and y from the top. */
export interface TetrisInspection {
  /** The visible rows, top first: a piece's letter for a locked cell, `#` for junk, `.` for none. */
  board: string[];
  /** The falling piece, or null once the run is won or lost. `rotation` counts clockwise turns. */
  piece: { type: string; rotation: number; cells: Cell[] } | null;
  /** The letters of the coming pieces: five from a bag, one from the `uniform` randomizer. */
  next: string[];
  hold: string | null;
}

/** The game's own texts. */
export type TetrisLabels = Record<
  | Exclude<TetrisAction, 'left' | 'right'>
  | 'lines'
  | 'linesLeft'
  | 'level'
  | 'pieces'
  | 'spins'
  | 'next'
  | 'tetrisTitle'
  | 'tetrisHelp'
  | 'tetrisRaceHelp'
  | 'tetrisTouch'
  | 'tetrisClassicTouch'
  | 'tetrisQuad'
  | 'tetrisSpin'
  | 'tetrisMiniSpin'
  | 'tetrisBackToBack'
  | 'tetrisCombo'
  | 'tetrisPerfect',
  string
>;

/** The types of the falling-blocks game, as in `GameHandle<TetrisTypes>`. */
export interface TetrisTypes extends GameTypes {
  world: World;
  options: TetrisOptions;
  written: WrittenOptions;
  view: TetrisView;
  preset: 'marathon' | 'sprint' | 'ultra' | 'classic';
  action: TetrisAction;
  /** `linesLeft` is there in a race. */
  hud: { score: number; lines: number; level: number; seconds: number; linesLeft?: number };
  /** `level` and `spins` are there under modern scoring. */
  stats: { lines: number; pieces: number; level?: number; spins?: number };
  event: TetrisEvent;
  inspection: TetrisInspection;
  labels: TetrisLabels;
}
