/** Rows of text: a list of them, or one string with a row on each line. */
export type TextGrid = string | readonly string[];

/** What a text grid may hold. */
export interface GridFormat {
  /** The letters that mean something. A dot or a space is always an empty cell. */
  letters: string;
  maxColumns: number;
  maxRows: number;
}

/**
 * Reads a grid as people type or paste it, and returns rows of equal length with `.` for empty.
 * Line endings, a byte-order mark, common indentation, trailing spaces, short rows and blank lines
 * around the grid make no difference. Throws on an unknown letter, with its row and column.
 */
export function readGrid(grid: unknown, { letters, maxColumns, maxRows }: GridFormat): string[] {
  const parts: unknown[] = Array.isArray(grid) ? grid : [grid];
  if (!parts.every((part) => typeof part === 'string'))
    throw new Error('expected text, or a list of rows of text');

  const tooLarge = `the limit is ${maxColumns} columns by ${maxRows} rows`;
  const text = parts.map((part) => part.trimEnd()).join('\n');
  // Room for any sane indentation. Past it, refuse before doing work on each character.
  if (text.length > (maxColumns + 200) * (maxRows + 200)) throw new Error(tooLarge);

  // NFKC turns no-break spaces, full-width letters and a word processor's "…" into plain ones.
  const lines = text
    .replace(/[\ufeff\u200b]/g, '')
    .normalize('NFKC')
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const first = lines.findIndex(Boolean);
  if (first < 0) return [];
  const rows = lines.slice(first);
  if (rows.length > maxRows) throw new Error(tooLarge);
  const margins = rows.filter(Boolean).map((row) => row.slice(0, row.search(/\S/)));
  const indent = Math.min(...margins.map((margin) => margin.length));
  if (new Set(margins.map((margin) => margin.slice(0, indent))).size > 1)
    throw new Error('some rows are indented with tabs and some with spaces');
  const width = Math.max(...rows.map((row) => row.length)) - indent;
  if (width > maxColumns) throw new Error(tooLarge);

  return rows.map((row, y) => {
    const cells = row.slice(indent).replaceAll(' ', '.');
    let column = 0;
    for (const letter of cells) {
      column++;
      if (letter !== '.' && !letters.includes(letter))
        throw new Error(
          `unknown letter ${JSON.stringify(letter)} at row ${y + 1}, column ${column}; expected one of .${letters}`,
        );
    }
    return cells.padEnd(width, '.');
  });
}
