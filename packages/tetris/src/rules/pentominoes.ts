import type { TetrisPiece } from './types';

/**
 * The 18 one-sided shapes of five cells, for the `pieces` option. The twelve free ones have their
 * usual letters; the mirror images of F, L, N, P, Y and Z are E, J, M, Q, R and S.
 */
export const pentominoes: readonly TetrisPiece[] = [
  { id: 'F', rows: ['#..', '###', '.#.'] },
  { id: 'E', rows: ['..#', '###', '.#.'] },
  { id: 'I', rows: ['#####'] },
  { id: 'L', rows: ['...#', '####'] },
  { id: 'J', rows: ['#...', '####'] },
  { id: 'N', rows: ['##..', '.###'] },
  { id: 'M', rows: ['..##', '###.'] },
  { id: 'P', rows: ['##.', '###'] },
  { id: 'Q', rows: ['.##', '###'] },
  { id: 'T', rows: ['.#.', '.#.', '###'], pivot: 1 },
  { id: 'U', rows: ['#.#', '###'] },
  { id: 'V', rows: ['#..', '#..', '###'] },
  { id: 'W', rows: ['#..', '##.', '.##'] },
  { id: 'X', rows: ['.#.', '###', '.#.'] },
  { id: 'Y', rows: ['..#.', '####'] },
  { id: 'R', rows: ['.#..', '####'] },
  { id: 'Z', rows: ['##.', '.#.', '.##'] },
  { id: 'S', rows: ['.##', '.#.', '##.'] },
];
