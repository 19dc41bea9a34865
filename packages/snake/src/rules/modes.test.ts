import { describe, expect, it } from 'vitest';
import { eventsOf, goTo, headOf, playUntil, start, tap, walk } from '../test-support/play';

const eat = (run, count) => {
  for (let i = 0; i < count; i++) goTo(run, run.inspect().food[0]);
};

describe('food', () => {
  it('keeps `foodCount` apples on the board', () => {
    const run = start({ foodCount: 5 });
    eat(run, 3);
    expect([run.hud.score, run.inspect().food.length]).toEqual([3, 5]);
  });

  it('can land on every free cell', () => {
    const cells = new Set();
    for (let seed = 0; seed < 300; seed++)
      cells.add(String(start({ columns: 4, rows: 4 }, seed).inspect().food));
    expect(cells.size).toBe(13);
  });

  it('never lands where walls shut it off, unless `wrap` opens a way', () => {
    const options = { walls: Array(4).fill('......#..'), foodCount: 100 };
    const beyond = (run) => run.inspect().food.filter(([x]) => x > 6).length;
    expect(beyond(start(options))).toBe(0);
    expect(beyond(start({ ...options, wrap: true }))).toBe(8);
  });
});

describe('wrap', () => {
  it.each([
    ['right', 14, [0, 7]],
    ['up', 8, [4, 14]],
    ['down', 8, [4, 0]],
  ])('leads %s to the far side', (action, steps, cell) => {
    const run = start({ wrap: true });
    tap(run, action);
    run.step(steps);
    expect([run.result, headOf(run)]).toEqual([null, cell]);
  });
});

describe('a wall map', () => {
  const MAP = ['########', '#', '#', '#......#', '#', '########'];

  it('sets the size of the board, unless a larger one is asked for', () => {
    expect(start({ walls: MAP }).inspect()).toMatchObject({ columns: 8, rows: 6 });
    const asked = start({ walls: MAP, columns: 12, rows: 4 });
    expect(asked.inspect()).toMatchObject({ columns: 12, rows: 6 });
    expect(asked.inspect().walls).toContainEqual([7, 3]);
  });

  it('kills', () => {
    const run = start({ walls: ['..........#', '..........#', '..........#', '..........#'] });
    run.step(20);
    expect([run.result.outcome, headOf(run)]).toEqual(['lost', [9, 2]]);
  });

  it('reads the same however it is typed or pasted', () => {
    const pasted = `\ufeff\r\n${MAP.map((row) => `\t\t${row.replaceAll('.', ' ')}  \r\n`).join('')}\r\n`;
    const run = start({ walls: pasted });
    expect(run.inspect()).toEqual(start({ walls: MAP }).inspect());
    expect(run.replay()).toBe(start({ walls: run.options.walls }).replay());
  });

  it.each([null, '', []])('is none when it is %j', (walls) => {
    expect(start({ walls }).replay()).toBe(start().replay());
  });

  it('puts the snake in the largest area, which `wrap` can join up', () => {
    const walls = Array(4).fill('....#######......#######....');
    const isInMiddle = (run) => Math.abs(run.inspect().body[0][0] - 13.5) < 3;
    expect(isInMiddle(start({ walls }))).toBe(true);
    expect(isInMiddle(start({ walls, wrap: true }))).toBe(false);
  });

  it('moves the start to open ground, along a column if it must', () => {
    const run = start({ walls: Array(9).fill('###.#') });
    expect(run.inspect().body.map(([x]) => x)).toEqual([3, 3, 3]);
    run.step(5);
    expect(run.result?.outcome).not.toBe('lost');
  });

  it('is won by covering all the ground in reach', () => {
    const run = start({ walls: ['######', '.....#', '######', '.#.#.#'], foodCount: 9 });
    run.step(2);
    expect(run.result).toMatchObject({ outcome: 'won', stats: { length: 5 } });
  });
});

describe('growing walls', () => {
  it('adds one with each apple, never near the head or touching another', () => {
    for (let seed = 0; seed < 20; seed++) {
      const run = start({ growingWalls: true }, seed);
      for (let apples = 1; apples <= 12; apples++) {
        playUntil(run, () => run.hud.score === apples);
        const { walls } = run.inspect();
        const [x, y] = walls.at(-1);
        const [headX, headY] = headOf(run);
        expect(walls).toHaveLength(apples);
        expect(Math.abs(x - headX) + Math.abs(y - headY)).toBeGreaterThan(3);
        expect(walls.filter(([a, b]) => Math.abs(a - x) < 2 && Math.abs(b - y) < 2)).toHaveLength(
          1,
        );
      }
    }
  });
});

describe('portals', () => {
  it('lead in at one and out past the other, heading the same way', () => {
    const run = start({ portals: true });
    expect(run.inspect().portals.join(' ')).toBe('4,3 13,11');
    walk(run, 'up', 'up', 'up', 'up');
    expect(run.inspect().body.slice(0, 2).join(' ')).toBe('13,10 4,4');
    walk(run, 'left', 'down', 'right');
    expect(headOf(run)).toEqual([5, 3]);
    expect(eventsOf(run, 'portal')).toHaveLength(2);
  });
});

describe('poison', () => {
  it('costs 3 points and 3 cells, and comes back with the next apple', () => {
    const run = start({ poison: true });
    eat(run, 5);
    goTo(run, run.inspect().poison[0]);
    expect(run.hud).toEqual({ score: 2, length: 5, snake: 'alive' });
    expect(eventsOf(run, 'poison')).toMatchObject([{ points: -3 }]);
    expect(run.inspect().poison).toEqual([]);
    eat(run, 1);
    expect(run.inspect().poison).toHaveLength(1);
  });

  it('leaves a score of 0 and a length of 3 at the least', () => {
    const run = start({ poison: true });
    eat(run, 1);
    goTo(run, run.inspect().poison[0]);
    expect(run.hud).toMatchObject({ score: 0, length: 3 });
  });
});

describe('bonus fruit', () => {
  it('comes with every fifth apple, and gives 5 points and no growth', () => {
    const run = start({ bonusFruit: true });
    eat(run, 4);
    expect(run.inspect().bonus).toEqual([]);
    eat(run, 1);
    goTo(run, run.inspect().bonus[0]);
    expect(run.hud).toMatchObject({ score: 10, length: 8 });
    eat(run, 5);
    expect(eventsOf(run, 'bonusAppear')).toHaveLength(2);
  });

  it('goes after as many steps as the board has columns and rows', () => {
    const run = start({ bonusFruit: true, peaceful: true });
    eat(run, 5);
    run.step(32);
    expect(run.inspect().bonus).toHaveLength(1);
    run.step();
    expect([run.inspect().bonus, eventsOf(run, 'bonusExpire').length]).toEqual([[], 1]);
  });
});

describe('peaceful', () => {
  it('waits at a wall, asleep, until it is turned', () => {
    const run = start({ peaceful: true });
    run.step(100);
    expect([run.result, headOf(run), run.ticksUntilChange()]).toEqual([null, [17, 7], Infinity]);
    expect(eventsOf(run, 'bump')).toHaveLength(1);
    walk(run, 'up');
    expect(headOf(run)).toEqual([17, 6]);
  });

  it('can turn the other way after a turn into a wall', () => {
    const run = start({ peaceful: true });
    walk(run, ...Array(7).fill('up'), ...Array(20).fill('right'), 'up', 'down');
    expect(headOf(run)).toEqual([17, 1]);
  });

  it('backs out of a dead end', () => {
    const walls = ['##########', '..........', '##########'];
    const run = start({ walls: [...walls, walls[0]], peaceful: true, growth: 0 });
    run.step(14);
    expect(run.inspect().heading).toBe('left');
    expect(run.hud).toMatchObject({ length: 3, snake: 'alive' });
  });
});

describe('bad options', () => {
  it.each([
    [{ columns: 501 }, /columns.*500/],
    [{ rows: 3 }, /rows.*4 to 500/],
    [{ growth: -1 }, /growth/],
    [{ foodCount: 0 }, /foodCount/],
    [{ stepMs: NaN }, /stepMs/],
    [{ wrap: 'yes' }, /wrap/],
    [{ walls: '..\n.x' }, /walls.*"x" at row 2, column 2/],
    [{ walls: '#'.repeat(501) }, /walls.*500 columns by 500 rows/],
    [{ walls: Array(4).fill('####') }, /walls.*4 open cells/],
    [{ portals: true, columns: 4, rows: 4 }, /portals.*columns, rows and walls/],
  ])('refuses %j', (options, message) => {
    expect(() => start(options)).toThrow(message);
  });

  it('passes over the view option `smooth`', () => {
    expect(start({ smooth: false }).replay()).toBe(start().replay());
  });
});
