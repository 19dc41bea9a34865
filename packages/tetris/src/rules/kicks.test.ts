import { describe, expect, it } from 'vitest';
import { puzzle, start, times } from '../test-support/play';

// From, to, then the kicks of J, L, S, T and Z, and those of I.
const TABLE = [
  [0, 1, '-1,0 -1,-1 0,2 -1,2', '-2,0 1,0 -2,1 1,-2'],
  [1, 0, '1,0 1,1 0,-2 1,-2', '2,0 -1,0 2,-1 -1,2'],
  [1, 2, '1,0 1,1 0,-2 1,-2', '-1,0 2,0 -1,-2 2,1'],
  [2, 1, '-1,0 -1,-1 0,2 -1,2', '1,0 -2,0 1,2 -2,-1'],
  [2, 3, '1,0 1,-1 0,2 1,2', '2,0 -1,0 2,-1 -1,2'],
  [3, 2, '-1,0 -1,1 0,-2 -1,-2', '-2,0 1,0 -2,1 1,-2'],
  [3, 0, '-1,0 -1,1 0,-2 -1,-2', '1,0 -2,0 1,2 -2,-1'],
  [0, 3, '1,0 1,-1 0,2 1,2', '-1,0 2,0 -1,-2 2,1'],
];

const moved = (cells, [dx, dy]) => cells.map(([x, y]) => [x + dx, y + dy]);
const has = (cells, [x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y);

function inOpenSpace(queue, rotation) {
  const game = start({ queue });
  game.tap(...times(rotation, 'rotateCw'));
  return moved(game.cells(), [0, 10]);
}

describe('SRS', () => {
  it('turns a piece about the middle of its box', () => {
    const game = start({ queue: 'I' });
    const places = times(4, 0).map(() => {
      game.tap('rotateCw');
      return [game.drawing(), game.left(), game.top()].join(' ');
    });
    expect(places).toEqual(['#/#/#/# 5 -1', '#### 3 1', '#/#/#/# 4 -1', '#### 3 0']);
  });

  it.each(TABLE)('tries the kicks from %i to %i in order', (from, to, usual, long) => {
    for (const queue of 'JLSTZI') {
      const cells = inOpenSpace(queue, from);
      const kicks = `0,0 ${queue === 'I' ? long : usual}`.split(' ');
      const targets = kicks.map((kick) =>
        moved(inOpenSpace(queue, to), kick.split(',').map(Number)),
      );
      // Opens only the places from one kick on, so that each gets its turn to be the first that fits.
      for (let first = 0; first <= targets.length; first++) {
        const open = [cells, ...targets.slice(first)].flat();
        const board = times(20, 0).map((_, y) =>
          times(10, 0)
            .map((_, x) => (has(open, [x, y]) ? '.' : '#'))
            .join(''),
        );
        const game = start({ queue, board, startPiece: { rotation: from, cells } });
        game.tap(to === (from + 1) % 4 ? 'rotateCw' : 'rotateCcw');
        const fitting = targets.find((target) => target.every((cell) => has(open, cell)));
        expect(game.cells()).toEqual(fitting ?? cells);
      }
    }
  });
});

describe('T-spins', () => {
  const spin = (rotation, picture, ...actions) => {
    const game = puzzle('T', rotation, picture);
    game.tap(...actions, 'hardDrop');
    const [{ spin, lines }] = game.locks();
    return [spin, lines, game.run.hud.score];
  };

  it.each([
    [0, '##@....... #.@@...... ##@######.', 400],
    [1, '##@....... #.@@...... ##@#######', 800],
    [2, '##@....... #.@@###### ##@#######', 1200],
  ])('scores a full spin of %i lines', (lines, picture, score) => {
    expect(spin(1, picture, 'rotateCw')).toEqual(['full', lines, score]);
  });

  it('scores a triple by the last kick', () => {
    const picture = '##@....... #@@@...... #.######## #..####### #.########';
    expect(spin(0, picture, 'rotateCw')).toEqual(['full', 3, 1600]);
  });

  it('counts the wall as corners, and is a mini with a corner open beside the stem', () => {
    expect(spin(0, '.@........ @@@....... .########.', 'rotateCw')).toEqual(['mini', 0, 100]);
    expect(spin(0, '.@........ @@@....... .#########', 'rotateCw')).toEqual(['mini', 1, 200]);
  });

  it('scores a mini of two lines', () => {
    const picture = '.#........ @@@....... #@........ #..####### #.########';
    expect(spin(2, picture, 'rotateCcw')).toEqual(['mini', 2, 400]);
  });

  it('makes a mini full when the last kick was used', () => {
    const picture = '##@....... #@@@...... #.######## #..####### #..#######';
    expect(spin(0, picture, 'rotateCw')).toEqual(['full', 2, 1200]);
  });

  it('needs the last move to be a turn', () => {
    expect(spin(2, '##........ #@@@###### ##@#######')).toEqual(['none', 2, 300]);
    expect(spin(0, '.@.. @@@. .... .#..', 'rotateCw')[0]).toBe('none');
  });

  it('needs three corners', () => {
    expect(spin(1, '#.@....... #.@@###### ##@#######', 'rotateCw')).toEqual(['none', 2, 300]);
  });
});
