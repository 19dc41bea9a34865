import { expect, it } from 'vitest';
import { readGrid } from './grid';

const read = (grid) => readGrid(grid, { letters: '#ab', maxColumns: 6, maxRows: 4 });

it.each([
  ['a list of rows', ['#...a', '.b...', '.....', '##...']],
  ['short rows and spaces for dots', '#   a\n b\n\n##'],
  ['Windows line endings and a byte-order mark', '\ufeff#...a\r\n.b\r\n.\r\n##\r\n'],
  ['old Mac line endings', '#...a\r.b\r.\r##'],
  ['an indented template', '\n\n      #...a  \n      .b\n\n      ##\n    '],
  ['indentation by tabs', '\n\t\t#...a\n\t\t.b\n\t\t.\n\t\t##\n\t'],
  ['a word processor’s ellipsis and no-break spaces', '#…a\u00a0\n\u00a0b\n.\n##'],
  ['full-width letters', '＃．．．ａ\n．ｂ\n．\n＃＃'],
  ['rows split from a Windows file', ['', '#...a\r', '.b\r', '.\r', '##\r', '']],
])('reads %s as the same grid', (_, grid) => {
  expect(read(grid)).toEqual(['#...a', '.b...', '.....', '##...']);
});

it('gives the row and column of an unknown letter, counted within the grid', () => {
  expect(() => read('\n   ##\n   #🙂')).toThrow('unknown letter "🙂" at row 2, column 2');
});

it('refuses to guess the width of a tab among spaces', () => {
  expect(() => read('\t##\n    ##')).toThrow(/tab/);
});

it.each([['#######'], ['#\n#\n#\n#\n#'], ['#'.repeat(5e6)], [Array(1e6).fill('#')]])(
  'names the limit',
  (grid) => {
    expect(() => read(grid)).toThrow('the limit is 6 columns by 4 rows');
  },
);

it.each([[7], [null], [[['#']]]])('refuses %j, which is not text', (grid) => {
  expect(() => read(grid)).toThrow('expected text');
});
