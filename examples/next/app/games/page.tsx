import type { ReactElement } from 'react';
import { Breakout, CatchBall, Snake, Tetris } from 'react-pocket-arcade';
import { ja } from 'react-pocket-arcade/locales';
import { lcd, neon } from 'react-pocket-arcade/themes';

/** A Server Component: options, themes and locales are plain data, so it can pass them all. */
export default function GamesPage(): ReactElement {
  return (
    <>
      <h1>All games</h1>
      <p>Each is one line in a Server Component. Only the one with the focus hears your keys.</p>
      <div className="columns">
        <Snake theme={lcd} wrap />
        <Breakout theme={neon} />
        <Tetris preset="sprint" labels={ja} />
        <CatchBall theme={{ accent: '#c2410c' }} timeLimitSeconds={60} />
      </div>
    </>
  );
}
