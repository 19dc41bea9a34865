import * as headless from '../headless';
import * as arcade from '../index';

export const GAMES = [
  {
    id: 'tetris',
    Game: arcade.Tetris,
    rules: headless.tetrisRules,
    createBot: headless.createTetrisBot,
  },
  {
    id: 'snake',
    Game: arcade.Snake,
    rules: headless.snakeRules,
    createBot: headless.createSnakeBot,
  },
  {
    id: 'breakout',
    Game: arcade.Breakout,
    rules: headless.breakoutRules,
    createBot: headless.createBreakoutBot,
  },
  {
    id: 'catch-ball',
    Game: arcade.CatchBall,
    rules: headless.catchBallRules,
    createBot: headless.createCatchBallBot,
  },
];
