import { start } from '@arcade/ball-physics/test-support/play';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from './campaign';
import { breakoutRules } from './index';

const game = (options) => start(breakoutRules, options);
const bricksOf = (options) => game(options).inspect().bricks;
const FONT = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'"-+=_*/()<>#%&@$`;

function picture(bricks) {
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...bricks.map((brick) => brick[axis])));
  const rows = [];
  for (const { x, y, width, height } of bricks)
    (rows[(y - top) / height] ??= [])[(x - left) / width] = '#';
  return Array.from(rows, (row = []) => Array.from(row, (cell) => cell ?? '.').join(''));
}

describe('levels', () => {
  it('are the same however they are typed or pasted', () => {
    const clean = game({ levels: [['RR2', '.*.', '=.#']] }).options.levels;
    for (const typed of ['\ufeffRR2\r\n *\r\n= #  \r\n', '\n    rr2\n    .*\n    =.1\n  '])
      expect(game({ levels: [typed] }).options.levels).toEqual(clean);
    expect(game({ levels: 'RR2\n.*\n=.#' }).options.levels).toEqual(clean);
    expect(game({ levels: clean }).options.levels).toEqual(clean);
  });

  it.each([
    [{ levels: ['#', '##\n#?'] }, /levels.*level 2.*"\?" at row 2, column 2/],
    [{ levels: ['==='] }, /level 1, there is no brick to break/],
    [{ levels: ['...'] }, /no brick to break/],
    [{ levels: [] }, /at least one level/],
    [{ levels: [7] }, /expected text/],
    [{ levels: [Array(101).fill('#'.repeat(100))] }, /10,000 bricks/],
    [{ levels: ['#'.repeat(251)] }, /250 columns/],
    [{ levels: Array(501).fill('#') }, /500 levels/],
    [{ levels: ['#'], startLevel: 2 }, /startLevel \(2\).*end at 1/],
    [{ powerUps: ['shield'] }, /powerUps.*multiBall/],
    [{ text: 'A'.repeat(65) }, /text.*64 characters/],
    [{ text: 'hi 😀' }, /"😀".*levels/],
    [{ text: '你好' }, /"你".*levels/],
    [{ text: '  ' }, /something to spell/],
  ])('refuses bad input %#, naming the cause', (options, message) => {
    expect(() => game(options)).toThrow(message);
  });

  it('hold 10,000 bricks, shrunk to fit well above the paddle', () => {
    const bricks = bricksOf({ levels: [Array(100).fill('#'.repeat(100))] });
    expect(bricks).toHaveLength(10_000);
    expect(bricks[0].x).toBeGreaterThan(0);
    expect(bricks.at(-1).y).toBeLessThan(324);
  });

  it('of the campaign are twenty or more, all different, and grow tougher', () => {
    expect(new Set(CAMPAIGN).size).toBeGreaterThanOrEqual(20);
    const toughness = (...levels) =>
      levels
        .flatMap((startLevel) => bricksOf({ startLevel }))
        .reduce((sum, { hits }) => sum + (hits < Infinity ? hits : 0), 0);
    expect(toughness(9, 10, 11, 12)).toBeGreaterThan(toughness(1, 2, 3, 4) * 1.3);
    expect(toughness(19, 20, 21, 22)).toBeGreaterThan(toughness(9, 10, 11, 12) * 1.3);
  });
});

describe('text', () => {
  it('spells 404 large and centred', () => {
    const bricks = bricksOf({ text: '404' });
    expect(picture(bricks).filter((_, row) => row % 2)).toEqual([
      '#.#.###.#.#',
      '#.#.#.#.#.#',
      '###.#.#.###',
      '..#.#.#...#',
      '..#.###...#',
    ]);
    expect(bricks[0].x).toBeLessThan(30);
    expect(bricks[0].x).toBe(480 - bricks.at(-1).x - bricks.at(-1).width);
  });

  it('folds case, accents, spacing and typographic marks', () => {
    const { text } = game({ text: ' Çà\u00a0 n’e\u0301tait – Straße… ４ø\r\n ok ' }).options;
    expect(text).toBe("CA N'ETAIT - STRASSE... 4O\nOK");
    expect(game({ text }).options.text).toBe(text);
  });

  it('folds the hyphens and quotes of a word processor, and drops invisible marks', () => {
    const { text } = game({ text: '\u200e„E\u2011Mail“ «Sei\u00adte» \u22121' }).options;
    expect(text).toBe('"E-MAIL" "SEITE" -1');
  });

  it('reads an accent typed as an apostrophe', () => {
    expect(game({ text: 'it´s Jo`s' }).options.text).toBe("IT'S JO'S");
  });

  it('spells a number, such as a status code', () => {
    expect(game({ text: 404 }).replay()).toBe(game({ text: '404' }).replay());
  });

  it('has a shape of its own for each character', () => {
    const shapes = [...FONT].map((character) =>
      String(picture(bricksOf({ text: `H${character}` }))),
    );
    expect(new Set(shapes).size).toBe(FONT.length);
  });

  it('wraps between words, as a typed line break does', () => {
    expect(bricksOf({ text: 'page not found' })).toEqual(bricksOf({ text: 'page\nnot\nfound' }));
  });

  it('draws every character of any text, inside the field', () => {
    const pixels = Object.fromEntries(
      [...FONT].map((letter) => [letter, bricksOf({ text: letter }).length / 2]),
    );
    const texts = fc.string({
      unit: fc.constantFrom(...FONT, ...'     \n'),
      maxLength: 63,
      size: 'max',
    });
    fc.assert(
      fc.property(texts, fc.constantFrom('campaign', 'classic'), (rest, preset) => {
        const text = `A${rest}`;
        const { bricks, width, paddle } = game({ text, preset }).inspect();
        const count = [...text].reduce((sum, letter) => sum + (pixels[letter] ?? 0), 0);
        expect([count, count * 2]).toContain(bricks.length);
        return bricks.every((b) => b.x >= 0 && b.x + b.width <= width && b.y < paddle.y - 100);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('comes before any levels', () => {
    expect(bricksOf({ text: 'HI', levels: ['###'] })).toEqual(bricksOf({ text: 'HI' }));
    expect(bricksOf({ text: 'HI', levels: ['###'], startLevel: 2 })).toHaveLength(3);
  });
});
