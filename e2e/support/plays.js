const leftEdge = ({ piece }) => Math.min(...piece.cells.map(([x]) => x));

const paddleGame = {
  options: { lives: 1 },
  key: 'ArrowLeft',
  action: 'left',
  hasMoved: (before, after) => after.paddle.x < before.paddle.x,
  losingKeys: ['Space', 'ArrowLeft'],
};

/**
 * For each game: options for a short run, a first move that shows in `inspect()`, and keys that lose
 * when they are hit again and again.
 */
export const PLAYS = {
  tetris: {
    options: {},
    key: 'ArrowLeft',
    action: 'left',
    hasMoved: (before, after) => leftEdge(after) < leftEdge(before),
    losingKeys: ['Space'],
  },
  snake: {
    options: {},
    key: 'ArrowUp',
    action: 'up',
    hasMoved: (before, after) => after.body[0][1] < before.body[0][1],
    losingKeys: ['ArrowUp'],
  },
  breakout: paddleGame,
  'catch-ball': paddleGame,
};

/** For play in real time, where a Space that comes late would start a second run. */
export const NO_START_KEY = { keyMap: { start: [] } };

/** Takes turns until the run is over. The test's own time limit bounds it. */
export async function playToTheEnd(game, turn) {
  while ((await game.state()).status === 'playing') await turn();
  await game.is('over');
}
