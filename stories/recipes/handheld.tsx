import type { ReactElement } from 'react';
import {
  GameCanvas,
  GameOverlay,
  GameRoot,
  snakeGame,
  useGame,
  useGameState,
  type GameOptions,
} from 'react-pocket-arcade';
import type { SnakeTypes } from 'react-pocket-arcade/headless';
import { lcd } from 'react-pocket-arcade/themes';
import './handheld.css';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
const MESSAGES: Record<string, string> = {
  ready: 'Press start',
  paused: 'Paused',
  countdown: 'Get ready',
  over: 'Game over',
};

export function Handheld(options: GameOptions<SnakeTypes>): ReactElement {
  const game = useGame(snakeGame, { theme: lcd, columns: 16, rows: 13, smooth: false, ...options });
  const { status, score, best } = useGameState(game, ({ status, hud, best }) => ({
    status,
    score: hud.score,
    best: best?.score ?? 0,
  }));
  const isPlaying = status === 'playing' || status === 'countdown';

  return (
    <GameRoot game={game} layout="free" className="handheld">
      <div className="handheld-bezel">
        <div className="handheld-scores">
          <span>Score {score}</span>
          <span>Best {best}</span>
        </div>
        <GameCanvas>
          <GameOverlay renderOverlay={() => <p className="handheld-note">{MESSAGES[status]}</p>} />
        </GameCanvas>
      </div>
      <div className="handheld-buttons">
        <div className="handheld-cross">
          {DIRECTIONS.map((direction) => (
            <button
              key={direction}
              aria-label={direction}
              tabIndex={-1}
              style={{ gridArea: direction }}
              onPointerDown={() => {
                game.press(direction);
                game.release(direction);
              }}
            />
          ))}
        </div>
        <button
          className="handheld-start"
          onClick={isPlaying ? game.pause : status === 'paused' ? game.resume : game.start}
        >
          {isPlaying ? 'Pause' : 'Start'}
        </button>
      </div>
    </GameRoot>
  );
}
