import { useRef, type ReactElement } from 'react';
import {
  breakoutGame,
  GameRoot,
  useGame,
  useGameLoop,
  useGameState,
  type GameOptions,
} from 'react-pocket-arcade';
import type { BreakoutTypes } from 'react-pocket-arcade/headless';
import { neon } from 'react-pocket-arcade/themes';
import './page.css';
import './table.css';

export function Table(options: GameOptions<BreakoutTypes>): ReactElement {
  const game = useGame(breakoutGame, { theme: neon, demo: true, ...options });
  const canvas = useRef<HTMLCanvasElement>(null);
  // Steps the game and paints it. The mouse still lands in the right place on a tilted canvas.
  useGameLoop(game, canvas);
  const { status, hud } = useGameState(game);
  const isPaused = status === 'paused';

  return (
    <main className="page table">
      {/* The root takes the focus and the keys. */}
      <GameRoot game={game} layout="free">
        <p className="table-score">{String(hud.score).padStart(6, '0')}</p>
        <p>{status === 'over' ? 'Game over' : `Level ${hud.level} · Lives ${hud.lives}`}</p>
        <canvas ref={canvas} className="table-top" role="img" aria-label="The table" />
        {status === 'playing' || status === 'countdown' ? (
          <button className="button" onClick={game.pause}>
            Pause
          </button>
        ) : (
          <button className="button" onClick={isPaused ? game.resume : game.start}>
            {isPaused ? 'Resume' : 'Insert coin'}
          </button>
        )}
      </GameRoot>
    </main>
  );
}
