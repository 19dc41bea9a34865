import type { ReactElement } from 'react';
import { Breakout, CatchBall, Snake, Tetris, type GameSettings } from 'react-pocket-arcade';
import type { GameTypes } from 'react-pocket-arcade/headless';
import { highContrast, lcd, neon, plain } from 'react-pocket-arcade/themes';
import './page.css';

const GAMES = [Tetris, Snake, Breakout, CatchBall];
const THEMES = [undefined, neon, lcd, highContrast, plain];

/** Four games and five themes share no factor, so twenty tiles show each pair once. */
export function Wall({ labels }: Pick<GameSettings<GameTypes>, 'labels'>): ReactElement {
  return (
    <main
      className="page"
      style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(240px, 1fr))', gap: 12 }}
    >
      {Array.from({ length: 20 }, (_, index) => {
        const Game = GAMES[index % GAMES.length];
        const theme = THEMES[index % THEMES.length];
        return <Game key={index} demo theme={theme} labels={labels} style={{ height: 330 }} />;
      })}
    </main>
  );
}
