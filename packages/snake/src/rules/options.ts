import { readGrid } from '@arcade/engine/grid';
import type { OptionSpecs } from '@arcade/engine/options';
import type { SnakeOptions, SnakeTypes } from './types';

const MIN_SIDE = 4;
const MAX_SIDE = 500;
const USUAL_COLUMNS = 18;
const USUAL_ROWS = 15;

function readWalls(map: unknown): string[] | null {
  const rows = readGrid(map, { letters: '#', maxColumns: MAX_SIDE, maxRows: MAX_SIDE });
  return rows.length ? rows : null;
}

const impliedColumns = ({ walls }: SnakeOptions): number =>
  walls ? Math.max(walls[0].length, MIN_SIDE) : USUAL_COLUMNS;

const impliedRows = ({ walls }: SnakeOptions): number =>
  walls ? Math.max(walls.length, MIN_SIDE) : USUAL_ROWS;

export const options: OptionSpecs<SnakeOptions> = {
  walls: { default: null, parse: readWalls },
  columns: { default: null, min: MIN_SIDE, max: MAX_SIDE, implied: impliedColumns },
  rows: { default: null, min: MIN_SIDE, max: MAX_SIDE, implied: impliedRows },
  start: { default: 'side', oneOf: ['side', 'middle'] },
  stepMs: { default: 150, min: 16, max: 2000, fractional: true },
  speedUpMs: { default: 0, min: 0, max: 100, fractional: true },
  minStepMs: { default: 70, min: 16, max: 2000, fractional: true },
  growth: { default: 1, min: 0, max: 100 },
  foodCount: { default: 1, min: 1, max: 100 },
  wrap: { default: false },
  growingWalls: { default: false },
  portals: { default: false },
  poison: { default: false },
  bonusFruit: { default: false },
  peaceful: { default: false },
};

export const presets: Record<SnakeTypes['preset'], Partial<SnakeOptions>> = {
  arcade: {},
  classic: { columns: 100, rows: 50, start: 'middle', stepMs: 100 },
};

/** The board's columns and rows: those asked for, and enough to hold the map. */
export function boardSize(values: SnakeOptions): [number, number] {
  const { columns, rows, walls } = values;
  return [
    Math.max(columns ?? impliedColumns(values), walls?.[0].length ?? 0),
    Math.max(rows ?? impliedRows(values), walls?.length ?? 0),
  ];
}
