import { describe, expect, it } from 'vitest';
import { pentominoes } from '../headless';
import { start, times } from '../test-support/play';

const PRESETS = ['marathon', 'sprint', 'ultra', 'classic'];

function orientations(piece) {
  const game = start({ pieces: [piece] });
  const seen = new Map();
  for (let i = 0; i < 4; i++) {
    seen.set(game.run.inspect().piece.rotation, game.drawing());
    game.tap('rotateCw');
  }
  return [...seen.values()];
}

describe('own pieces', () => {
  it.each([
    [{ path: 'ESW', pivot: 0 }, ['##/##']],
    [{ path: 'SSS', pivot: 1 }, ['#/#/#/#', '####']],
    [{ path: 'EEWS', pivot: 1 }, ['###/.#.', '.#/##/.#', '.#./###', '#./##/#.']],
    [
      ['.##', '##'],
      ['.##/##.', '#./##/.#'],
    ],
    ['#', ['#']],
  ])('spawns %j as drawn and drops repeated orientations', (piece, drawings) => {
    expect(orientations(piece)).toEqual(drawings);
  });

  it.each([
    [{ path: 'SSS', pivot: 0 }, 1, -4],
    [{ path: 'SSS', pivot: 1 }, 2, -3],
    [{ path: 'NNN', pivot: 1 }, 3, -2],
    [{ rows: '#\n#\n#\n#', pivot: 3 }, 4, -1],
  ])('turns %j about its pivot', (piece, left, top) => {
    const game = start({ preset: 'classic', pieces: [piece] });
    game.tap('rotateCw');
    expect([game.left(), game.top()]).toEqual([left, top]);
  });

  it('kicks sideways in a modern preset too', () => {
    const game = start({ pieces: [{ path: 'SSSS' }] });
    game.tap(...times(4, 'left'), 'rotateCw');
    expect([game.drawing(), game.left()]).toEqual(['#####', 0]);
  });

  it('uses given ids, and assigns the free ones', () => {
    const pieces = ['#', { id: 'a', rows: '##' }, '###'];
    const game = start({ pieces, queue: 'acb', board: 'C#a' });
    expect(game.run.inspect()).toMatchObject({ piece: { type: 'a' }, next: { 0: 'C', 1: 'B' } });
    expect(game.run.inspect().board[19]).toBe('C#a.......');
  });

  it('reads a piece drawn with its id in either case', () => {
    const read = (rows) => start({ pieces: [{ id: 'U', rows }] }).drawing();
    expect(read('u.u\nUUU')).toBe('#.#/###');
  });

  it('counts only the letters of a path or a queue towards its limit', () => {
    const game = start({
      pieces: [{ path: 'E W '.repeat(100) }],
      queue: 'A, '.repeat(1000),
    });
    expect(game.drawing()).toBe('##');
  });

  it('takes 64 pieces of 16 cells', () => {
    const { run } = start({ pieces: times(64, times(4, '####')) });
    expect(new Set(run.options.pieces.map(({ id }) => id)).size).toBe(64);
  });

  it('ships 18 different pentominoes', () => {
    const drawings = pentominoes.map((piece) => orientations(piece).sort()[0]);
    expect(new Set(drawings).size).toBe(18);
    for (const drawing of drawings) expect(drawing.match(/#/g)).toHaveLength(5);
    expect(JSON.parse(JSON.stringify(pentominoes))).toEqual(pentominoes);
  });
});

describe('options', () => {
  it('reads untidy text as it reads clean text, and accepts its own spelling again', () => {
    const cells = [
      [0, 0],
      [1, 0],
      [2, 0],
      [1, 1],
    ];
    const clean = start({
      pieces: [{ id: 'T', rows: ['###', '.#.'] }],
      board: ['T..#', '##..'],
      queue: 'TT',
      startPiece: { rotation: 0, cells },
    }).run.options;
    const untidy = start({
      pieces: [{ path: 'e, e w s', pivot: 1, id: 'T' }],
      board: '\ufeff\r\n    t  #  \r\n    ##\r\n  ',
      queue: ' t, ｔ\n',
      startPiece: { cells: cells.toReversed(), rotation: 0 },
    }).run.options;
    expect(JSON.stringify(untidy)).toBe(JSON.stringify(clean));
    expect(start(clean).run.options).toEqual(clean);
  });

  it('rests the board on the floor, or on the junk rows', () => {
    expect(start({ board: 'IO#' }).run.inspect().board[19]).toBe('IO#.......');
    expect(start({ board: 'IO#', startRows: 2 }).run.inspect().board[17]).toBe('IO#.......');
  });

  it.each(PRESETS)('plays %s on the smallest and largest fields', (preset) => {
    for (const [columns, rows] of [
      [4, 4],
      [40, 100],
    ]) {
      const game = start({ preset, columns, rows, queue: 'O' });
      expect(game.left()).toBe(columns / 2 - 1);
      game.run.step(6200);
      expect(game.locks().length).toBeGreaterThan(0);
    }
  });

  const bar = (y) => ({ rotation: 0, cells: [0, 1, 2, 3].map((x) => [x, y]) });
  it.each([
    [{ columns: 41 }, /columns.*4 to 40/],
    [{ rows: 101 }, /rows.*4 to 100/],
    [{ startRows: 20 }, /startRows.*rows/],
    [{ board: ['####', '##X#'] }, /board.*"X" at row 2, column 3/],
    [{ board: '#'.repeat(11) }, /board.*columns.*10 by 20/],
    [{ board: times(15, '#'), startRows: 6 }, /board.*startRows/],
    [{ board: '#'.repeat(1e6) }, /board.*limit is 40 columns by 100 rows/],
    [{ board: 7 }, /board.*text/],
    [{ queue: 'TIX' }, /queue.*"X"/],
    [{ queue: 'T'.repeat(1001) }, /queue.*limit is 1000/],
    [{ queue: 7 }, /queue.*letters/],
    [{ pieces: [] }, /pieces.*one piece or more/],
    [{ pieces: times(65, '#') }, /pieces.*limit is 64/],
    [{ pieces: ['#', times(3, '######')] }, /pieces.*piece 2.*limit is 16 cells/],
    [{ pieces: [{ path: 'E'.repeat(16) }] }, /limit is 16 cells/],
    [{ pieces: [{ path: 'EW'.repeat(1e5) }] }, /limit is 200/],
    [{ pieces: [{ path: 'SSQ' }] }, /"Q" at step 3/],
    [{ pieces: [{ path: 'SS', pivot: 3 }] }, /pivot.*0 to 2/],
    [{ pieces: [{ path: 'SS', pivto: 1 }] }, /expected rows of text/],
    [{ pieces: [null] }, /piece 1: expected rows of text/],
    [{ pieces: ['...'] }, /no cells/],
    [{ pieces: ['#?'] }, /row 1, column 2/],
    [{ pieces: [{ id: '#', rows: '#' }] }, /id is one letter/],
    [
      {
        pieces: [
          { id: 'a', rows: '#' },
          { id: 'A', rows: '##' },
        ],
      },
      /two have the id A/,
    ],
    [{ pieces: pentominoes, columns: 4 }, /pieces.*I does not fit in 4 columns/],
    [{ startPiece: bar(5) }, /startPiece.*queue/],
    [{ queue: 'I', startPiece: { rotation: 4, cells: [] } }, /startPiece.*0 to 3/],
    [{ queue: 'T', startPiece: bar(5) }, /startPiece.*not the cells of T/],
    [{ queue: 'I', startPiece: bar(20) }, /startPiece.*off the field/],
    [{ queue: 'I', startPiece: bar(19), board: '.#' }, /startPiece.*\[1, 19\]/],
  ])('refuses bad input, case %#', (options, message) => {
    expect(() => start(options)).toThrow(message);
  });
});
