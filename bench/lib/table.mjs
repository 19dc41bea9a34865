const digits = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** Three significant digits, or all the whole ones. */
export const figure = (value) => digits.format(value);

// A target is its wording, and a test of a row's figures.
export const atMost = (limit) => ({
  text: (unit) => `${figure(limit)} ${unit}${limit ? ' or less' : ''}`,
  isMet: ({ ours }) => ours <= limit,
});
export const atLeast = (limit) => ({
  text: (unit) => `${figure(limit)} ${unit} or more`,
  isMet: ({ ours }) => ours >= limit,
});
export const ratioAtMost = (limit) => ({
  text: () => `${limit}x or less`,
  isMet: ({ ours, other }) => ours <= other * limit,
});
export const ratioAtLeast = (limit) => ({
  text: () => `${limit}x or more`,
  isMet: ({ ours, other }) => ours >= other * limit,
});
export const atMostAbove = (margin) => ({
  text: (unit) => `at most ${figure(margin)} ${unit} more`,
  isMet: ({ ours, other }) => ours <= other + margin,
});

function cellsOf(row) {
  const { measure, unit, versus, target, ours, other, note, error } = row;
  const wording = target?.text(unit) ?? '';
  if (error) return [measure, '', versus ?? '', '', wording, `**failed**: ${error.message}`];
  return [
    measure,
    `${figure(ours)} ${unit}${note ? ` (${note})` : ''}`,
    other === undefined ? '' : `${versus}: ${figure(other)} ${unit}`,
    other > 0 ? `${figure(ours / other)}x` : '',
    wording,
    !target ? '' : target.isMet(row) ? 'met' : '**missed**',
  ];
}

export function tableOf(rows) {
  const head = ['Measure', 'Ours', 'Peer or floor', 'Ratio', 'Target', 'Result'];
  return [head, head.map(() => '---'), ...rows.map(cellsOf)]
    .map((cells) => `| ${cells.map((cell) => cell.split('\n')[0]).join(' | ')} |`)
    .join('\n');
}
