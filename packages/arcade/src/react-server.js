// What a Server Component gets for the main entry. It is published as it stands. A framework ships
// a 'use client' module whole, so this sends each game to its own module and not to the main one.
export { Breakout, breakoutGame } from './breakout.js';
export { CatchBall, catchBallGame } from './catch-ball.js';
export { Snake, snakeGame } from './snake.js';
export { Tetris, tetrisGame } from './tetris.js';
export * from './index.js';
