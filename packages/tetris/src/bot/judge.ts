import { formOf, HIDDEN_ROWS, place, type Field, type Piece } from '../rules/field';

/** What each flaw of a stack costs. */
const COST = {
  /** For each row above the floor that the piece lands. */
  height: 4,
  /** For each change between filled and empty along a row, and down a column. */
  rowEdge: 3.5,
  columnEdge: 8,
  /** For each covered empty cell, and for each row that has one. */
  hole: 6,
  holedRow: 12,
  /** For each cell of a one-wide shaft, times its depth there. */
  well: 3,
  line: -3,
  /** While building for four lines: each cell put in the shaft, and the clear itself. */
  blockedShaft: 22,
  quad: -120,
};

/** Scores a landing: the lower the better. */
export type Judge = (piece: Piece) => number;

/** The row of `counts` that holds the top of the stack. */
export function stackTop({ counts }: Field): number {
  const top = counts.findIndex(Boolean);
  return top < 0 ? counts.length : top;
}

/** Whether any empty cell has a filled one right above it. */
export const hasHoles = ({ cells, columns }: Field): boolean =>
  cells.some((cell, index) => cell > 0 && cells[index + columns] === 0);

/** With `keepsShaft`, it wants the last column left open until four lines can go at once. */
export function createJudge(field: Field, keepsShaft: boolean): Judge {
  const { columns, rows } = field;
  const trial: Field = { columns, rows, cells: field.cells.slice(), counts: field.counts.slice() };
  const { cells, counts } = trial;
  const width = keepsShaft ? columns - 1 : columns;
  const covered = new Uint8Array(width);
  const wellDepth = new Uint8Array(width);
  const top = stackTop(field);

  function stackCost(from: number): number {
    let cost = 0;
    covered.fill(0);
    wellDepth.fill(0);
    for (let row = from; row < counts.length; row++) {
      const start = row * columns;
      let before = true;
      let holed = false;
      for (let x = 0; x < width; x++) {
        const filled = cells[start + x] > 0;
        if (filled !== before) cost += COST.rowEdge;
        if (filled !== cells[start + x - columns] > 0) cost += COST.columnEdge;
        if (filled) covered[x] = 1;
        else if (covered[x]) {
          cost += COST.hole;
          holed = true;
        }
        const inWell = !filled && before && (x === width - 1 || cells[start + x + 1] > 0);
        wellDepth[x] = inWell ? wellDepth[x] + 1 : 0;
        cost += COST.well * wellDepth[x];
        if (!filled && row === counts.length - 1) cost += COST.columnEdge;
        before = filled;
      }
      if (!before) cost += COST.rowEdge;
      if (holed) cost += COST.holedRow;
      if (keepsShaft && cells[start + width]) cost += COST.blockedShaft;
    }
    // Each empty row above has an edge at both walls.
    return cost + from * 2 * COST.rowEdge;
  }

  return (piece) => {
    const form = formOf(piece);
    cells.set(field.cells);
    counts.set(field.counts);
    const lines = place(trial, piece).length;
    const pieceTop = piece.y + form.top;
    const height = rows - piece.y - (form.top + form.bottom) / 2;
    const clearCost = !keepsShaft
      ? lines * COST.line
      : lines >= 4
        ? COST.quad
        : lines * COST.blockedShaft;
    const overflowCost = Math.max(-pieceTop, 0) * 1e6;
    const from = Math.max(Math.min(top, pieceTop + HIDDEN_ROWS), 1);
    return stackCost(from) + height * COST.height + clearCost + overflowCost;
  };
}
