import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('exports just these names, which have to keep working', async () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = {};
  for (const [entry, file] of Object.entries(exports)) {
    const [, name] = /dist\/(.+)\.js$/.exec(file.default ?? file) ?? [];
    if (name)
      names[entry] = Object.keys(await import(`../src/${name}.ts`))
        .sort()
        .join(' ');
  }
  expect(names).toMatchInlineSnapshot(`
    {
      ".": "Breakout CatchBall GameCanvas GameControls GameHud GameOverlay GameRoot ReplayPlayer Snake Tetris breakoutGame catchBallGame createGameComponent defineGame snakeGame tetrisGame useBest useGame useGameLoop useGameState",
      "./breakout": "Breakout breakoutGame",
      "./catch-ball": "CatchBall catchBallGame",
      "./contest": "createContest",
      "./headless": "TICKS_PER_SECOND breakoutRules catchBallRules createBreakoutBot createCatchBallBot createRun createSnakeBot createTetrisBot defineRules invalid pentominoes readGrid readOption readReplay snakeRules tetrisRules verifyReplay",
      "./locales": "ar de en es fr ja pt zhCN",
      "./snake": "Snake snakeGame",
      "./testing": "createManualClock",
      "./tetris": "Tetris tetrisGame",
      "./themes": "highContrast lcd neon plain plainOutlined",
    }
  `);
});
