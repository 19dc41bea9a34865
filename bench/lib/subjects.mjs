// What the browser sections show. `scene` names a file of page/scenes, and `keys` is pressed in a cycle.
import { GAME_IDS, GAMES } from '../../scripts/games.mjs';

const [LEFT, RIGHT, UP, DOWN] = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

export const MOVES = [LEFT, UP, RIGHT, RIGHT, UP, LEFT];
/** A piece every two seconds, to the left and the right in turn. */
export const MOVES_AND_DROPS = [
  ...[LEFT, UP, LEFT, RIGHT, LEFT, UP, LEFT, 'Space'],
  ...[RIGHT, UP, RIGHT, LEFT, RIGHT, UP, RIGHT, 'Space'],
];
export const SIDEWAYS = [LEFT, RIGHT];
/** Keeps a short snake alive in a small loop. */
const CIRCLE = [UP, LEFT, DOWN, RIGHT];

const KEYS = { tetris: MOVES, snake: CIRCLE };

export const TITLES = Object.fromEntries(GAMES.map(({ id, name }) => [id, name]));

export const wallOfBricks = (columns, rows, letter = '#') =>
  Array(rows).fill(letter.repeat(columns));

export const ours = (game, name = TITLES[game], props = {}) => ({
  name,
  scene: 'game',
  game,
  props,
  keys: KEYS[game] ?? SIDEWAYS,
});

export const DEFAULTS = GAME_IDS.map((game) => ours(game));
export const [tetris, snake, breakout, catchBall] = DEFAULTS;

export const classicTetris = {
  ...ours('tetris', 'classic Tetris', { preset: 'classic' }),
  // A classic piece starts above the field, where moving it would paint nothing.
  opening: [DOWN, DOWN, DOWN, DOWN],
};
export const classicBreakout = ours('breakout', 'classic Breakout, 420 bricks', {
  preset: 'classic',
});
export const hugeSnake = ours('snake', 'Snake, 500 by 500', { columns: 500, rows: 500 });
export const hugeBreakout = ours('breakout', 'Breakout, 10,000 bricks', {
  levels: [wallOfBricks(125, 80)],
});
export const manyLevels = ours('breakout', 'Breakout, 500 levels', {
  levels: Array.from({ length: 500 }, (_, i) => wallOfBricks(24, 20, '12345'[i % 5])),
});

export const emptyPage = { name: 'empty page', scene: 'empty', keys: MOVES };
export const reactTetris = { name: 'react-tetris', scene: 'react-tetris', keys: MOVES };
export const snakeGameReact = { name: 'snake-game-react', scene: 'snake-game-react', keys: CIRCLE };

/** Many games at once, the four in turn, each with this status. */
export const wall = (name, count, state, isOffScreen = false) => ({
  name,
  scene: 'wall',
  count,
  state,
  isOffScreen,
  keys: [],
});

export const ENDLESS_TETRIS = { lineGoal: null, linesPerLevel: null };

/** For each game, rules and a pace at which its bot plays one run for hours. */
export const MARATHONS = [
  { game: 'tetris', pace: 'human', options: ENDLESS_TETRIS },
  { game: 'snake', pace: 'fast', options: { columns: 40, rows: 40 } },
  {
    game: 'breakout',
    pace: 'human',
    options: { levels: Array(200).fill(wallOfBricks(12, 8, '2')), lives: 9, speedUp: 0 },
  },
  {
    game: 'catch-ball',
    pace: 'human',
    options: { lives: 9, speedUp: 0, maxBalls: 2, paddleWidth: 140 },
  },
];
